module example.referee {
    requires com.fasterxml.jackson.databind;
    requires dev.sissa.chess;

    opens example.referee to
            com.fasterxml.jackson.databind;
}
