package dev.sissa.chess;

import dev.sissa.chess.packing.ByteReader;
import dev.sissa.chess.packing.ByteWriter;
import java.nio.ByteBuffer;

/** The packed form of a position, which docs/packed-forms.md describes. Stored data depends on every constant here. */
final class PackedPosition {
    private static final int STANDARD_VERSION = 1;
    private static final int VARIANT_VERSION = 2;
    private static final String PIECE_CODES = "PNBRQKpnbrqk";
    private static final int CASTLING_ROOK = 12;
    private static final int DOUBLE_STEPPED_PAWN = 13;

    private PackedPosition() {}

    static byte[] pack(Position position) {
        SquareSet occupied = position.occupied();
        byte[] codes = new byte[bytesForPieces(occupied)];
        int count = 0;
        for (Square square : occupied) {
            codes[count / 2] |= (byte) (code(position, square) << shift(count));
            count++;
        }
        ByteWriter out = new ByteWriter();
        if (position.variant() == Variant.STANDARD) {
            out.writeByte(STANDARD_VERSION);
        } else {
            out.writeByte(VARIANT_VERSION);
            out.writeByte(position.variant().ordinal());
        }
        out.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(occupied.bits()).array());
        out.writeBytes(codes);
        out.writeNumber(position.sideToMove() == Color.WHITE ? 0 : 1);
        out.writeNumber(position.halfmoveClock());
        out.writeNumber(position.moveNumber());
        writeVariantState(out, position.toSetup());
        return out.toBytes();
    }

    private static void writeVariantState(ByteWriter out, Setup setup) {
        if (setup.rules() instanceof CrazyhouseRules crazyhouse) {
            for (Color color : Color.values()) {
                Pockets.TYPES.forEach(type -> out.writeNumber(crazyhouse.pockets.count(color, type.ordinal())));
            }
            out.writeNumber(setup.promoted().size());
            setup.promoted().forEach(square -> out.writeNumber(square.index()));
        } else if (setup.rules() instanceof ThreeCheckRules checks) {
            out.writeNumber(checks.remaining(Color.WHITE));
            out.writeNumber(checks.remaining(Color.BLACK));
        }
    }

    private static int code(Position position, Square square) {
        if (position.castlingRooks().contains(square)) {
            return CASTLING_ROOK;
        }
        if (position.enPassantSquare().map(PackedPosition::acrossTheStep).orElse(null) == square) {
            return DOUBLE_STEPPED_PAWN;
        }
        return PIECE_CODES.indexOf(position.pieceAt(square).orElseThrow().letter());
    }

    static Position unpack(byte[] bytes) {
        ByteReader in = new ByteReader(bytes, problem -> new PackedFormException("position", problem));
        Variant variant = in.readVersion(VARIANT_VERSION) == STANDARD_VERSION
                ? Variant.STANDARD
                : Variant.values()[in.readInt("variant", 1, Variant.values().length - 1)];
        Setup common = readPieces(in)
                .withVariant(variant)
                .withSideToMove(in.readInt("side to move", 0, 1) == 0 ? Color.WHITE : Color.BLACK)
                .withHalfmoveClock(in.readInt("halfmove clock", 0, Integer.MAX_VALUE))
                .withMoveNumber(in.readInt("move number", 1, Integer.MAX_VALUE));
        Setup setup = readVariantState(in, common);
        try {
            Position position = Position.of(setup);
            in.requireExactly(pack(position));
            return position;
        } catch (InvalidPositionException unplayable) {
            throw new PackedFormException("position", setup + " is unplayable: " + unplayable.problems());
        }
    }

    private static Setup readVariantState(ByteReader in, Setup setup) {
        if (setup.variant() == Variant.THREE_CHECK) {
            return setup.withRemainingChecks(Color.WHITE, in.readInt("number of checks", 0, ThreeCheckRules.CHECKS))
                    .withRemainingChecks(Color.BLACK, in.readInt("number of checks", 0, ThreeCheckRules.CHECKS));
        }
        if (setup.variant() != Variant.CRAZYHOUSE) {
            return setup;
        }
        Pockets pockets = Pockets.EMPTY;
        for (Color color : Color.values()) {
            for (PieceType type : Pockets.TYPES) {
                int count = in.readInt("number of pieces in a pocket", 0, Pockets.MOST_PIECES - pockets.size());
                pockets = pockets.plus(color, type.ordinal(), count);
            }
        }
        long promoted = 0;
        for (int left = in.readInt("number of promoted pieces", 0, 64); left > 0; left--) {
            promoted |= Square.ofIndex(in.readInt("square of a promoted piece", 0, 63))
                    .bit();
            if ((promoted & ~setup.placement().knightsAndSliders()) != 0) {
                throw in.error("no piece stands there that a pawn can have become");
            }
        }
        return setup.with(new CrazyhouseRules(pockets, promoted));
    }

    private static Setup readPieces(ByteReader in) {
        SquareSet occupied = SquareSet.ofBits(
                ByteBuffer.wrap(in.readBytes("set of squares", Long.BYTES)).getLong());
        byte[] codes = in.readBytes("list of pieces", bytesForPieces(occupied));
        Setup setup = Setup.empty();
        int count = 0;
        for (Square square : occupied) {
            int code = codes[count / 2] >> shift(count) & 0xF;
            Color half = square.rank() < 4 ? Color.WHITE : Color.BLACK;
            if (code < PIECE_CODES.length()) {
                setup = setup.withPiece(
                        square, Piece.fromLetter(PIECE_CODES.charAt(code)).orElseThrow());
            } else if (code == CASTLING_ROOK && square.rank() == half.homeRank()) {
                setup = setup.withPiece(square, Piece.of(half, PieceType.ROOK))
                        .withCastlingRooks(setup.castlingRooks().with(square));
            } else if (code == DOUBLE_STEPPED_PAWN) {
                setup = setup.withPiece(square, Piece.of(half, PieceType.PAWN))
                        .withEnPassantSquare(acrossTheStep(square));
            } else {
                throw in.error("the piece code " + code + " cannot stand for " + square);
            }
            count++;
        }
        return setup;
    }

    /** From a pawn that has made its double step to the square that it crossed, and back. */
    private static Square acrossTheStep(Square square) {
        return Square.of(square.file(), square.rank() ^ 1);
    }

    private static int bytesForPieces(SquareSet occupied) {
        return (occupied.size() + 1) / 2;
    }

    /** The first of two pieces takes the high half of their byte. */
    private static int shift(int pieceIndex) {
        return pieceIndex % 2 == 0 ? 4 : 0;
    }
}
