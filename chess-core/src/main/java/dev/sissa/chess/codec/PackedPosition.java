package dev.sissa.chess.codec;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static dev.sissa.chess.internal.Pieces.BLACK;
import static dev.sissa.chess.internal.Pieces.WHITE;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.CastlingRights;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.packing.ByteReader;
import dev.sissa.chess.packing.ByteWriter;
import dev.sissa.chess.variant.CrazyhouseRules;
import dev.sissa.chess.variant.Pockets;
import dev.sissa.chess.variant.ThreeCheckRules;
import dev.sissa.chess.variant.VariantRules;
import java.util.function.Function;

/** The packed form of a position, which docs/packed-forms.md describes. Stored data depends on every constant here. */
public final class PackedPosition {
    private static final int STANDARD_VERSION = 1;
    private static final int VARIANT_VERSION = 2;

    // A piece's code is its number in Pieces, unless it is one of these.
    private static final int CASTLING_ROOK = 12;
    private static final int DOUBLE_STEPPED_PAWN = 13;
    private static final int CODES = 16;

    private static final long WHITE_HALF = 0xFFFFFFFFL;
    private static final long ODD_RANKS = 0x00FF00FF00FF00FFL;

    private PackedPosition() {}

    public static byte[] pack(Fields fields) {
        ByteWriter out = new ByteWriter(standardLength(fields));
        if (fields.rules().isStandard()) {
            out.writeByte(STANDARD_VERSION);
        } else {
            out.writeByte(VARIANT_VERSION);
            out.writeByte(fields.rules().number);
        }
        out.writeEightBytes(fields.placement().occupied());
        out.writeBytes(pieceCodes(fields));
        out.writeNumber(fields.sideToMove());
        out.writeNumber(fields.halfmoveClock());
        out.writeNumber(fields.moveNumber());
        writeVariantState(out, fields.rules());
        return out.toBytes();
    }

    private static int standardLength(Fields fields) {
        return 2
                + Long.BYTES
                + bytesForPieces(fields.placement().occupied())
                + ByteWriter.lengthOf(fields.halfmoveClock())
                + ByteWriter.lengthOf(fields.moveNumber());
    }

    /** The first of two pieces takes the high half of their byte. */
    private static byte[] pieceCodes(Fields fields) {
        Mailbox mailbox = new Mailbox(fields.placement());
        mailbox.put(fields.castling().rooks(), CASTLING_ROOK);
        mailbox.put(acrossTheStep(fields.enPassant()), DOUBLE_STEPPED_PAWN);
        long occupied = fields.placement().occupied();
        byte[] codes = new byte[bytesForPieces(occupied)];
        long rest = occupied;
        for (int i = 0; rest != 0; i++) {
            long second = withoutFirst(rest);
            codes[i] = (byte)
                    (mailbox.at(first(rest)) << 4 | (mailbox.at(first(second)) & (int) Bitboards.allIfAny(second)));
            rest = withoutFirst(second);
        }
        return codes;
    }

    private static void writeVariantState(ByteWriter out, VariantRules rules) {
        if (rules instanceof CrazyhouseRules crazyhouse) {
            for (int side = WHITE; side <= BLACK; side++) {
                for (int type = MoveCode.QUEEN; type >= MoveCode.PAWN; type--) {
                    out.writeNumber(crazyhouse.pockets.count(side, type));
                }
            }
            out.writeNumber(bitCount(crazyhouse.promoted));
            for (long rest = crazyhouse.promoted; rest != 0; rest = withoutFirst(rest)) {
                out.writeNumber(first(rest));
            }
        } else if (rules instanceof ThreeCheckRules checks) {
            out.writeNumber(checks.remaining(WHITE));
            out.writeNumber(checks.remaining(BLACK));
        }
    }

    /** Reads the fields, and hands them to a function that checks them and makes the position. */
    public static <P> P unpack(ByteReader in, Function<Fields, P> maker) {
        VariantRules variant = in.readVersion(VARIANT_VERSION) == STANDARD_VERSION
                ? VariantRules.STANDARD
                : VariantRules.of(in.readInt("variant", 1, VariantRules.LAST_NUMBER));
        long occupied = in.readEightBytes("set of squares");
        byte[] codes = in.readBytes("list of pieces", bytesForPieces(occupied));
        long[] squaresOf = squaresOfEachCode(in, occupied, codes);
        Placement placement = Placement.of(squaresOf);
        int sideToMove = in.readInt("side to move", WHITE, BLACK);
        int halfmoveClock = in.readInt("halfmove clock", 0, Integer.MAX_VALUE);
        int moveNumber = in.readInt("move number", 1, Integer.MAX_VALUE);
        Fields fields = new Fields(
                readVariantState(in, variant, placement),
                placement,
                sideToMove,
                new CastlingRights(squaresOf[CASTLING_ROOK] & ~variant.lapsedRights(placement), 0),
                acrossTheStep(Long.highestOneBit(squaresOf[DOUBLE_STEPPED_PAWN])),
                halfmoveClock,
                moveNumber);
        P position = maker.apply(fields);
        // A position has one packed form. In standard chess only these three faults can make another.
        int padding = codes.length == 0 ? 0 : codes[codes.length - 1] & 0xF * (bitCount(occupied) & 1);
        if (!variant.isStandard()
                || in.length() != standardLength(fields)
                || padding != 0
                || Bitboards.hasSeveral(squaresOf[DOUBLE_STEPPED_PAWN])) {
            in.requireExactly(pack(fields));
        }
        return position;
    }

    /** Returns the squares that have each code. A castling rook or double-stepped pawn is among its pieces too. */
    private static long[] squaresOfEachCode(ByteReader in, long occupied, byte[] codes) {
        long[] squaresOf = new long[CODES];
        long rest = occupied;
        for (int i = 0; rest != 0; i++) {
            int pair = codes[i];
            long second = withoutFirst(rest);
            squaresOf[pair >> 4 & 0xF] |= Long.lowestOneBit(rest);
            squaresOf[pair & 0xF] |= Long.lowestOneBit(second);
            rest = withoutFirst(second);
        }
        long strays = (squaresOf[CASTLING_ROOK] & ~(RANK_1 | RANK_8)) | squaresOf[CODES - 2] | squaresOf[CODES - 1];
        if (strays != 0) {
            throw strayCode(in, squaresOf, first(strays));
        }
        addByHalf(squaresOf, CASTLING_ROOK, MoveCode.ROOK);
        addByHalf(squaresOf, DOUBLE_STEPPED_PAWN, MoveCode.PAWN);
        return squaresOf;
    }

    private static RuntimeException strayCode(ByteReader in, long[] squaresOf, int square) {
        int code = CASTLING_ROOK;
        while (!Bitboards.contains(squaresOf[code], square)) {
            code++;
        }
        return in.error("the piece code " + code + " cannot stand for " + (char) ('a' + square % 8) + (square / 8 + 1));
    }

    private static void addByHalf(long[] squaresOf, int code, int type) {
        squaresOf[Pieces.of(WHITE, type)] |= squaresOf[code] & WHITE_HALF;
        squaresOf[Pieces.of(BLACK, type)] |= squaresOf[code] & ~WHITE_HALF;
    }

    private static VariantRules readVariantState(ByteReader in, VariantRules rules, Placement placement) {
        if (rules instanceof ThreeCheckRules) {
            return new ThreeCheckRules(
                    in.readInt("number of checks", 0, ThreeCheckRules.CHECKS),
                    in.readInt("number of checks", 0, ThreeCheckRules.CHECKS));
        }
        return rules instanceof CrazyhouseRules ? readCrazyhouse(in, placement) : rules;
    }

    private static VariantRules readCrazyhouse(ByteReader in, Placement placement) {
        Pockets pockets = Pockets.EMPTY;
        for (int side = WHITE; side <= BLACK; side++) {
            for (int type = MoveCode.QUEEN; type >= MoveCode.PAWN; type--) {
                int count = in.readInt("number of pieces in a pocket", 0, Pockets.MOST_PIECES - pockets.size());
                pockets = pockets.plus(side, type, count);
            }
        }
        long promoted = 0;
        for (int left = in.readInt("number of promoted pieces", 0, 64); left > 0; left--) {
            promoted |= bit(in.readInt("square of a promoted piece", 0, 63));
            if ((promoted & ~placement.knightsAndSliders()) != 0) {
                throw in.error("no piece stands there that a pawn can have become");
            }
        }
        return new CrazyhouseRules(pockets, promoted);
    }

    /** From a pawn that has made its double step to the square that it crossed, and back. */
    private static long acrossTheStep(long square) {
        return Bitboards.up(square & ODD_RANKS) | Bitboards.down(square & ~ODD_RANKS);
    }

    private static int bytesForPieces(long occupied) {
        return (bitCount(occupied) + 1) >> 1;
    }
}
