import org.jspecify.annotations.NullMarked;

/** The rules of chess. Start at {@link dev.sissa.chess.Position}. */
@NullMarked
module dev.sissa.chess {
    requires static org.jspecify;

    exports dev.sissa.chess;
    exports dev.sissa.chess.notation;
}
