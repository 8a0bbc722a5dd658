package dev.sissa.chess.bridge;

import dev.sissa.chess.Move;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Insides;
import dev.sissa.chess.internal.Narrowing;
import java.util.Objects;

/** The conversions. None copies or checks anything. */
public final class Bridge {
    private static final Insides<Position, PawnRules> INSIDES = insides();

    private Bridge() {}

    @SuppressWarnings("unchecked") // there is one implementation
    private static Insides<Position, PawnRules> insides() {
        Objects.requireNonNull(Position.initial()); // initialising its class shares them
        return (Insides<Position, PawnRules>) Objects.requireNonNull(Insides.SHARED.get());
    }

    public static Board board(Position position) {
        return INSIDES.board(position);
    }

    /** The position of a playable board. */
    public static Position position(Board board, int halfmoveClock, int moveNumber) {
        return INSIDES.position(board, halfmoveClock, moveNumber);
    }

    /** The move that a code means on a board. */
    public static Move move(Board board, int code) {
        return Move.fromShort((short) board.orientMove(code));
    }

    public static Narrowing narrowing(PawnRules rules) {
        return INSIDES.narrowing(rules);
    }
}
