package dev.sissa.chess.tactics;

import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds exchanges, hanging pieces, pins and forks by looking at the board, without a search.
 *
 * <pre>{@code
 * Position position = Position.fromFen("4k3/4n3/8/3p4/8/8/8/K2RR3 w");
 * System.out.println(Tactics.exchange(position, Move.parse("d1d5"))); // => 1
 * System.out.println(Tactics.hanging(position, Color.BLACK));         // => [d5]
 * }</pre>
 *
 * <p>Pieces have the values of {@link Material#value}, and in comparisons the king is worth more than any other. Every
 * method is for standard chess and Chess960, and throws {@link IllegalArgumentException} for a variant. One that takes a move
 * throws {@link IllegalMoveException} as {@link Position#apply} does.
 */
public final class Tactics {
    private Tactics() {}

    /**
     * Returns the material that a move wins, in pawns, or loses if the number is negative. That is what it captures and
     * what a promotion adds, less the same value for the opponent's recapture, if that is above 0.
     *
     * <p>The recapture is the legal capture of the piece that has just moved by the least valuable captor, so pins and
     * checks count. It may be en passant, and it promotes to a queen. Castling has the value 0.
     */
    public static int exchange(Position position, Move move) {
        Board board = Bridge.board(position);
        if (!position.isLegal(move)) {
            throw new IllegalMoveException(
                    position, move, position.whyIllegal(move).orElseThrow());
        }
        return Exchange.of(board, board.orientMove(move.toShort()));
    }

    /**
     * Returns the pieces and pawns of a side that could be won if the opponent were to move, by a legal capture whose
     * {@link #exchange} is above 0. A side that is in check is treated in the same way, and its king is never among them.
     */
    public static SquareSet hanging(Position position, Color color) {
        Board board = Bridge.board(position);
        Board opponents = color.equals(position.sideToMove()) ? board.pass() : board;
        return SquareSet.ofBits(opponents.orient(Exchange.winnable(opponents)));
    }

    /** Returns the pins, skewers and possible discoveries by a side's bishops, rooks and queens, ordered by slider and then by front piece. */
    public static List<XRay> xRays(Position position, Color color) {
        Board unused = Bridge.board(position); // This refuses a variant.
        List<XRay> found = new ArrayList<>();
        for (Square square : position.pieces(color)) {
            found.addAll(XRay.from(position, square));
        }
        return List.copyOf(found);
    }

    /**
     * Returns what a move does, with at most one motif of each {@linkplain Motif.Kind kind} and in their order. Castling has
     * none, and a mate has only those of checks and mates.
     */
    public static List<Motif> motifs(Position position, Move move) {
        Board unused = Bridge.board(position); // This refuses a variant.
        return position.isCastling(move) ? List.of() : new MotifFinder(position, move).find();
    }
}
