import org.jspecify.annotations.NullMarked;

/** The rules of chess. Start at {@link dev.sissa.chess.Position}. */
@NullMarked
@SuppressWarnings("module") // The modules to which packages are opened need not be present.
module dev.sissa.chess {
    requires static com.fasterxml.jackson.annotation;
    requires static com.google.errorprone.annotations;
    requires static java.desktop;
    requires static org.jspecify;

    exports dev.sissa.chess;
    exports dev.sissa.chess.book;
    exports dev.sissa.chess.diagram;
    exports dev.sissa.chess.engine;
    exports dev.sissa.chess.game;
    exports dev.sissa.chess.live;
    exports dev.sissa.chess.notation;
    exports dev.sissa.chess.opening;
    exports dev.sissa.chess.perft;
    exports dev.sissa.chess.pgn;
    exports dev.sissa.chess.proof;
    exports dev.sissa.chess.review;
    exports dev.sissa.chess.tablebase;
    exports dev.sissa.chess.tactics;

    // Jackson 2 and 3 call private methods to read and write values, and Spring makes an EnumEditor.
    opens dev.sissa.chess to
            com.fasterxml.jackson.databind,
            spring.beans,
            spring.core,
            tools.jackson.databind;
    opens dev.sissa.chess.book to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.diagram to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.engine to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.game to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.live to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.notation to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.opening to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.packing to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.perft to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.pgn to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.proof to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.review to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.sissa.chess.tactics to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
}
