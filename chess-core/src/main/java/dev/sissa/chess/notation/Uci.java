package dev.sissa.chess.notation;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Moves as the Universal Chess Interface writes them: {@code e2e4}, {@code e7e8q}, and {@code N@f3} for a drop.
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
        return position.isLegal(move) ? move : Castlings.legalSpelling(position, move, move.toString());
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
     * Reads consecutive moves, such as {@code e2e4 e7e5 g1f3}. Move numbers and a result at the end may be there, and
     * are not checked. It fails as {@link #parse} does, at the first bad move.
     */
    public static List<Move> parseLine(Position position, String text) {
        List<Move> moves = new ArrayList<>();
        Position current = position;
        for (LineScanner line = new LineScanner(text); line.findMove(); ) {
            Move move = parseWithin(current, text, line.start(), line.end());
            moves.add(move);
            current = current.apply(move);
        }
        return List.copyOf(moves);
    }

    private static Move parseWithin(Position position, String line, int start, int end) {
        try {
            return parse(position, line.substring(start, end));
        } catch (NotationException unreadable) {
            throw new NotationException(
                    unreadable.field(),
                    "expected two squares and perhaps a promotion piece, such as e2e4 or e7e8q",
                    line,
                    start + unreadable.index());
        }
    }

    /**
     * Writes consecutive moves with a space between them, as an engine's {@code position} command takes them.
     *
     * @throws IllegalMoveException if a move is illegal
     */
    public static String formatLine(Position position, List<Move> moves) {
        StringJoiner line = new StringJoiner(" ");
        Position current = position;
        for (Move move : moves) {
            current = current.apply(move);
            line.add(move.toString());
        }
        return line.toString();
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
