package dev.sissa.chess.notation;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import java.util.Optional;

/**
 * Moves as the Universal Chess Interface writes them: {@code e2e4}, {@code e7e8q}.
 *
 * <pre>{@code
 * Position position = Position.fromFen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1");
 * Move castling = Uci.parse(position, "e1h1");
 * System.out.println(Uci.format(position, castling));         // => e1g1
 * System.out.println(Uci.formatChess960(position, castling)); // => e1h1
 * }</pre>
 */
public final class Uci {
    private Uci() {}

    /**
     * Reads a legal move. Castling may be the king moving onto its rook, or leaping to the square where it ends.
     *
     * @throws NotationException if the text cannot be read
     * @throws IllegalMoveException if the move is illegal
     */
    public static Move parse(Position position, String text) {
        Move move = Move.parse(text);
        Optional<IllegalReason> reason = position.whyIllegal(move);
        if (reason.isEmpty()) {
            return move;
        }
        if (reason.get() != IllegalReason.CASTLING_MISSPELLED
                || move.promotion().isPresent()) {
            throw new IllegalMoveException(position, move, reason.get());
        }
        boolean kingside = move.to().file() > move.from().file();
        return position.castlingMove(kingside ? CastlingSide.KINGSIDE : CastlingSide.QUEENSIDE)
                .orElseThrow();
    }

    /**
     * Writes a legal move as {@link Move#toString()} does.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    public static String format(Position position, Move move) {
        Optional<IllegalReason> reason = position.whyIllegal(move);
        if (reason.isPresent()) {
            throw new IllegalMoveException(position, move, reason.get());
        }
        return move.toString();
    }

    /**
     * Writes a legal move for an engine whose {@code UCI_Chess960} option is on: every castling is the king moving onto
     * its rook.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    public static String formatChess960(Position position, Move move) {
        return position.castlingSide(move)
                .flatMap(side -> position.castlingRook(position.sideToMove(), side))
                .map(rook -> Move.of(move.from(), rook))
                .orElse(move)
                .toString();
    }
}
