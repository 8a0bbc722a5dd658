package dev.sissa.chess;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What a stream holds in place of a {@link Setup}, of which a FEN alone cannot tell every stale right. Stored streams depend on the names of this record and its parts. */
record SerialSetup(
        String fen,
        long castlingRooks,
        long standardRights,
        @Nullable Square enPassant) implements Serializable {
    /** The same for a variant other than standard chess. */
    record OfVariant(
            Variant variant,
            String fen,
            long castlingRooks,
            long standardRights,
            @Nullable Square enPassant) implements Serializable {
        private Object readResolve() {
            return new SerialSetup(fen, castlingRooks, standardRights, enPassant).toSetup(variant);
        }
    }

    private Object readResolve() {
        return toSetup(Variant.STANDARD);
    }

    private Setup toSetup(Variant variant) {
        return withRights(Fen.parse(variant, fen), castlingRooks, standardRights, enPassant);
    }

    static Setup withRights(Setup bare, long castlingRooks, long standardRights, @Nullable Square enPassant) {
        Setup setup = bare;
        for (Color color : Color.values()) {
            for (CastlingSide side : CastlingSide.values()) {
                if ((standardRights & side.corner(color)) != 0) {
                    setup = setup.withCastlingRight(color, side);
                }
            }
        }
        setup = setup.withCastlingRooks(SquareSet.ofBits(castlingRooks));
        return enPassant == null ? setup : setup.withEnPassantSquare(enPassant);
    }
}
