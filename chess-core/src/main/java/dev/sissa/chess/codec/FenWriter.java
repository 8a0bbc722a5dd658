package dev.sissa.chess.codec;

import static dev.sissa.chess.internal.Bitboards.FILE_A;
import static dev.sissa.chess.internal.Bitboards.FILE_H;
import static dev.sissa.chess.internal.Bitboards.FLIP;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.CastlingRights;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.variant.CrazyhouseRules;
import dev.sissa.chess.variant.Pockets;
import dev.sissa.chess.variant.ThreeCheckRules;
import java.nio.charset.StandardCharsets;

/** Writes the fields of a FEN. */
public final class FenWriter {
    private static final byte[] LETTERS = Pieces.LETTERS.getBytes(StandardCharsets.US_ASCII);

    /** The most characters of a standard FEN, beside a letter or digit for each square and the castling rights. */
    private static final int ROOM_FOR_FIELDS = 7 + " w - e3 3+3 2147483647 2147483647".length();

    private final byte[] text;
    private int end;

    private FenWriter(int capacity) {
        text = new byte[capacity];
    }

    public static String write(Fields fields, FenDialect dialect) {
        CrazyhouseRules crazyhouse = fields.rules() instanceof CrazyhouseRules rules ? rules : null;
        int extra = crazyhouse == null ? 0 : bitCount(crazyhouse.promoted) + crazyhouse.pockets.size() + "[]".length();
        FenWriter fen =
                new FenWriter(64 + ROOM_FOR_FIELDS + bitCount(fields.castling().rooks()) + extra);
        fen.placement(fields.placement(), crazyhouse == null ? 0 : flip(crazyhouse.promoted));
        if (crazyhouse != null) {
            fen.pockets(crazyhouse.pockets);
        }
        fen.field(fields.sideToMove() == Pieces.WHITE ? 'w' : 'b');
        fen.castling(fields, dialect);
        fen.enPassant(fields.enPassant());
        if (fields.rules() instanceof ThreeCheckRules checks) {
            fen.counter(checks.remaining(Pieces.WHITE));
            fen.put('+');
            fen.put('0' + checks.remaining(Pieces.BLACK));
        }
        fen.counter(fields.halfmoveClock());
        fen.counter(fields.moveNumber());
        return new String(fen.text, 0, fen.end, StandardCharsets.ISO_8859_1);
    }

    /** The first square of each run of empty ones in a rank, which FEN writes as a digit. */
    static long gapStarts(long occupied) {
        return ~occupied & (occupied << 1 | FILE_A);
    }

    /**
     * Squares are numbered here as FEN writes them, from a8. The place of each character is the number of those before it,
     * so no branch depends on the board.
     */
    private void placement(Placement placement, long promoted) {
        long occupied = flip(placement.occupied());
        long written = occupied | gapStarts(occupied);
        Mailbox mailbox = new Mailbox(placement);
        for (int rank = 1; rank < 8; rank++) {
            text[place(8 * rank, written, promoted) - 1] = '/';
        }
        for (long rest = occupied; rest != 0; rest = withoutFirst(rest)) {
            text[place(first(rest), written, promoted)] = LETTERS[mailbox.at(first(rest) ^ FLIP)];
        }
        for (long rest = written & ~occupied; rest != 0; rest = withoutFirst(rest)) {
            int next = first(written & (rest ^ -rest));
            text[place(first(rest), written, promoted)] = (byte) ('0' + next - first(rest));
        }
        for (long rest = promoted; rest != 0; rest = withoutFirst(rest)) {
            text[place(first(rest), written, promoted) + 1] = '~';
        }
        end = bitCount(written) + bitCount(promoted) + 7;
    }

    private static int place(int square, long written, long promoted) {
        long earlier = Bitboards.bit(square) - 1;
        return bitCount(written & earlier) + bitCount(promoted & earlier) + (square >>> 3);
    }

    private void pockets(Pockets pockets) {
        put('[');
        for (int side = Pieces.WHITE; side <= Pieces.BLACK; side++) {
            for (int type : pockets.types(side)) {
                put(LETTERS[Pieces.of(side, type)]);
            }
        }
        put(']');
    }

    private void castling(Fields fields, FenDialect dialect) {
        put(' ');
        if (fields.castling().rooks() == 0) {
            put('-');
        }
        // Turned top to bottom, the highest square is White's kingside rook, which comes first.
        for (long rest = flip(fields.castling().rooks()); rest != 0; rest ^= Long.highestOneBit(rest)) {
            long rook = flip(Long.highestOneBit(rest));
            char letter = dialect == FenDialect.X_FEN ? xFenLetter(fields, rook) : letter(fields, rook, dialect);
            put(CastlingRights.owner(rook) == Pieces.WHITE ? letter : letter - 'A' + 'a');
        }
    }

    private static char letter(Fields fields, long rook, FenDialect dialect) {
        if ((dialect == FenDialect.STANDARD && fields.castling().areAllStandard()) || isStaleStandard(fields, rook)) {
            return (rook & FILE_H) != 0 ? 'K' : 'Q';
        }
        return fileLetter(rook);
    }

    private static char xFenLetter(Fields fields, long rook) {
        int owner = CastlingRights.owner(rook);
        if (rook == CastlingRights.outermostRook(fields.placement(), owner, true)) {
            return 'K';
        }
        return rook == CastlingRights.outermostRook(fields.placement(), owner, false) ? 'Q' : fileLetter(rook);
    }

    private static boolean isStaleStandard(Fields fields, long rook) {
        CastlingRights alone = fields.castling().without(~rook);
        return (alone.standard() & alone.unmet(fields.placement())) != 0;
    }

    private static char fileLetter(long rook) {
        return (char) ('A' + first(rook) % 8);
    }

    private void enPassant(long square) {
        if (square == 0) {
            field('-');
        } else {
            field('a' + first(square) % 8);
            put('1' + first(square) / 8);
        }
    }

    private void counter(int value) {
        put(' ');
        int last = end;
        for (int rest = value; rest >= 10; rest /= 10) {
            last++;
        }
        int rest = value;
        for (int place = last; place >= end; place--) {
            text[place] = (byte) ('0' + rest % 10);
            rest /= 10;
        }
        end = last + 1;
    }

    private void field(int firstCharacter) {
        put(' ');
        put(firstCharacter);
    }

    private void put(int character) {
        text[end++] = (byte) character;
    }
}
