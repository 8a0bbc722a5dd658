package dev.sissa.chess;

import dev.sissa.chess.packing.ByteReader;
import dev.sissa.chess.packing.ByteWriter;
import java.nio.ByteBuffer;

/** The packed form of a position, which docs/formats.md describes. Stored data depends on every constant here. */
final class PackedPosition {
    private static final int VERSION = 1;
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
        out.writeByte(VERSION);
        out.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(occupied.bits()).array());
        out.writeBytes(codes);
        out.writeNumber(position.sideToMove() == Color.WHITE ? 0 : 1);
        out.writeNumber(position.halfmoveClock());
        out.writeNumber(position.moveNumber());
        return out.toBytes();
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
        in.readVersion(VERSION);
        Setup setup = readPieces(in)
                .withSideToMove(in.readInt("side to move", 0, 1) == 0 ? Color.WHITE : Color.BLACK)
                .withHalfmoveClock(in.readInt("halfmove clock", 0, Integer.MAX_VALUE))
                .withMoveNumber(in.readInt("move number", 1, Integer.MAX_VALUE));
        try {
            Position position = Position.of(setup);
            in.requireExactly(pack(position));
            return position;
        } catch (InvalidPositionException unplayable) {
            throw new PackedFormException("position", setup + " is unplayable: " + unplayable.problems());
        }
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
