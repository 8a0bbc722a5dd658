module example.referee {
    requires dev.sissa.chess;
}
