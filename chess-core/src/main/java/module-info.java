import org.jspecify.annotations.NullMarked;

/** The rules of chess. Start at {@link dev.sissa.chess.Position}. */
@NullMarked
module dev.sissa.chess {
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
    exports dev.sissa.chess.tablebase;
}
