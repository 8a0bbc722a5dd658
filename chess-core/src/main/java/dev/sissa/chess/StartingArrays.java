package dev.sissa.chess;

import dev.sissa.chess.codec.Fields;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.CastlingRights;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.variant.VariantRules;

/** The 960 starting arrays, by Scharnagl's numbering. */
final class StartingArrays {
    static final int STANDARD = 518;
    private static final int COUNT = 960;

    /** The ten ways to set two knights among a king and its rooks, on the five squares that are left. */
    private static final String[] LAST_FIVE = {
        "NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"
    };

    private StartingArrays() {}

    static Fields chess960(int number) {
        if (number < 0 || number >= COUNT) {
            throw new IllegalArgumentException("Chess960 positions are numbered from 0 to 959, not " + number);
        }
        String homeRank = homeRank(number);
        Placement placement = Placement.EMPTY
                .with(Bitboards.RANK_2, Piece.WHITE_PAWN.ordinal())
                .with(Bitboards.RANK_7, Piece.BLACK_PAWN.ordinal());
        for (int file = 0; file < 8; file++) {
            Piece white = Piece.fromLetter(homeRank.charAt(file)).orElseThrow();
            placement = placement
                    .with(Square.of(file, 0).bit(), white.ordinal())
                    .with(
                            Square.of(file, 7).bit(),
                            Piece.of(Color.BLACK, white.type()).ordinal());
        }
        return new Fields(
                VariantRules.STANDARD,
                placement,
                Pieces.WHITE,
                new CastlingRights(placement.ofType(MoveCode.ROOK), 0),
                0,
                0,
                1);
    }

    /** The number's digits in bases 4, 4, 6 and 10 place the light bishop, the dark one, the queen and the rest. */
    private static String homeRank(int number) {
        int lightBishop = 2 * (number % 4) + 1;
        int darkBishop = 2 * (number / 4 % 4);
        return new StringBuilder(LAST_FIVE[number / 96])
                .insert(number / 16 % 6, 'Q')
                .insert(Math.min(lightBishop, darkBishop), 'B')
                .insert(Math.max(lightBishop, darkBishop), 'B')
                .toString();
    }
}
