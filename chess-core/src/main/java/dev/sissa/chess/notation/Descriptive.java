package dev.sissa.chess.notation;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * English descriptive notation, as in chess books before about 1980. A file is named after the piece that starts on it,
 * and a rank is counted from the mover's side: f3 is White's {@code KB3} and Black's {@code KB6}.
 *
 * <pre>{@code
 * Position position = Descriptive.play(Position.initial(), "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3");
 * Move move = Descriptive.parse(position, "B-QKt5");
 * System.out.println(move);                               // => f1b5
 * System.out.println(Descriptive.format(position, move)); // => B-N5
 * }</pre>
 *
 * <p>A position does not remember where its pieces began. So {@code QR} and {@code QN} mean the rook and knight that
 * stand nearer to the a-file, {@code QB} means a bishop on the colour of the queen's bishop's home, and a pawn is named
 * after the file on which it now stands. If a book keeps a piece's first name after it has crossed the board, give its
 * square instead, as in {@code N(K5)-B3}. The rank of a captured piece, as in {@code RxN(7)}, is also counted from the
 * mover's side.
 *
 * <p>The notation has no words for the variants, so a move in one is refused with an {@link IllegalArgumentException}.
 */
public final class Descriptive {
    private Descriptive() {}

    /**
     * Reads a legal move in any form that fits no other, such as {@code P-K4}, {@code Kt-KB3}, {@code BxN}, {@code PxP
     * e.p.}, {@code QR-Q1}, {@code R(1)-K2}, {@code R/1-K2}, {@code P-K8(Q)}, {@code O-O} or {@code Castles}. Older
     * spellings are read too, such as {@code P to K4}, {@code R-K sq}, {@code B takes Kt}, {@code RxKt/Q7},
     * {@code R(QR)-Q1}, {@code P-K8=Q}, {@code Castles QR} and {@code dis ch}. Case and spaces do not matter. A final
     * {@code ch} or {@code mate} serves only to choose between moves that fit the rest.
     *
     * @throws NotationException if the text cannot be read
     * @throws IllegalMoveException if it fits no legal move
     * @throws AmbiguousMoveException if it fits several
     */
    public static Move parse(Position position, String text) {
        return new DescriptiveReader(position, text, 0).onlyMove();
    }

    /**
     * Writes a legal move in the shortest form that fits no other, followed by {@code ch} or {@code mate} if it is one.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    public static String format(Position position, Move move) {
        return DescriptiveWriter.write(position, move);
    }

    /**
     * Reads consecutive moves, such as {@code 1. P-K4 P-K4 2. N-KB3}. Move numbers and a result at the end may be there,
     * and are not checked. It fails as {@link #parse} does, at the first bad move.
     */
    public static List<Move> parseLine(Position position, String text) {
        List<Move> moves = new ArrayList<>();
        Position current = position;
        for (LineScanner line = new LineScanner(text); line.findMove(); ) {
            DescriptiveReader reader = new DescriptiveReader(current, text, line.start());
            Move move = reader.moveInLine();
            line.resumeAt(reader.end());
            moves.add(move);
            current = current.apply(move);
        }
        return List.copyOf(moves);
    }

    /** Returns the position after the moves that {@link #parseLine} reads. */
    @CheckReturnValue
    public static Position play(Position position, String text) {
        Position current = position;
        for (Move move : parseLine(position, text)) {
            current = current.apply(move);
        }
        return current;
    }

    /**
     * Writes consecutive moves with their numbers, such as {@code 12... K-Q2 13. R-R7ch}.
     *
     * @throws IllegalMoveException if a move is illegal
     */
    public static String formatLine(Position position, List<Move> moves) {
        return NumberedLine.format(position, moves, Descriptive::format);
    }
}
