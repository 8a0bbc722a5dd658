package dev.sissa.chess.bridge;

import dev.sissa.chess.Fen;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Variant;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.secrets.Secrets;
import java.util.Objects;

/** Gives the library's other packages what no public member may mention, such as a position's board. */
public final class Bridge {
    /** A constant, so that the JIT compiles each call as a direct one. */
    private static final Secrets<Position, Setup, Variant, PawnRules> ROOT = secrets();

    private Bridge() {}

    @SuppressWarnings("unchecked") // RootSecrets is the only implementation.
    private static Secrets<Position, Setup, Variant, PawnRules> secrets() {
        Position unused = Position.initial(); // This initialises the class that shares them.
        return (Secrets<Position, Setup, Variant, PawnRules>) Objects.requireNonNull(Secrets.SHARED.get());
    }

    /**
     * Returns the board of a position of standard chess.
     *
     * @throws IllegalArgumentException for any other variant, so that no caller can judge one by the wrong rules
     */
    public static Board board(Position position) {
        return ROOT.standardBoard(position);
    }

    /** Returns the position of a playable board, without checking it. */
    public static Position position(Board board, int halfmoveClock, int moveNumber) {
        return ROOT.position(board, halfmoveClock, moveNumber);
    }

    /** Returns the move that a code means on a board. */
    public static Move move(Board board, int code) {
        return Move.fromShort((short) board.orientMove(code));
    }

    /** Tells whether a variant's own test shows that nobody can win. */
    public static boolean isDeadInVariant(Position position) {
        return ROOT.isDeadInVariant(position);
    }

    public static Narrowing narrowing(PawnRules rules) {
        return ROOT.narrowing(rules);
    }

    /** Reads a FEN as {@link Fen#parse} does, but never takes {@code KQkq} for rights of Chess960. */
    public static Setup parseFenLiterally(Variant variant, String text) {
        return ROOT.parseFenLiterally(variant, text);
    }
}
