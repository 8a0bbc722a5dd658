package dev.sissa.chess.variant;

import static dev.sissa.chess.internal.Bitboards.LIGHT_SQUARES;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Board;

/**
 * Decides whether the horde can still mate, which with few pieces needs Black's own pieces to hem in their king. A blocker
 * must not be able to capture the checking piece or step into its line. A black pawn can become whatever is needed. The
 * verdicts are those of python-chess.
 */
final class HordeMaterial {
    private final Army horde;
    private final Army black;

    /** The pieces of a side, without its king. */
    private record Army(int pawns, int knights, int lightBishops, int darkBishops, int rooks, int queens) {
        static Army of(Board board, long side) {
            long bishops = side & board.bishops();
            return new Army(
                    bitCount(side & board.pawns),
                    bitCount(side & board.knights),
                    bitCount(bishops & LIGHT_SQUARES),
                    bitCount(bishops & ~LIGHT_SQUARES),
                    bitCount(side & board.rooks()),
                    bitCount(side & board.queens()));
        }

        int bishops() {
            return lightBishops + darkBishops;
        }

        int size() {
            return pawns + knights + bishops() + rooks + queens;
        }
    }

    private HordeMaterial(Army horde, Army black) {
        this.horde = horde;
        this.black = black;
    }

    static boolean canMate(Board board, long white) {
        return new HordeMaterial(Army.of(board, white), Army.of(board, board.occupied() & ~white)).canMate();
    }

    private boolean canMate() {
        // A third bishop on one colour covers nothing that two cannot.
        int useful = horde.size() - Math.max(0, horde.lightBishops - 2) - Math.max(0, horde.darkBishops - 2);
        return switch (useful) {
            case 0 -> false;
            case 1 -> onePieceMates();
            case 2 -> twoPiecesMate();
            case 3 -> horde.knights != 1 || !hasBishopsOfOneColour(2) || black.size() > 0;
            default -> true;
        };
    }

    private boolean onePieceMates() {
        if (horde.pawns > 0) {
            return queenMates() || knightMates();
        }
        if (horde.queens > 0) {
            return queenMates();
        }
        if (horde.rooks > 0) {
            // Two of a pawn, a rook and a knight, of which only the pawn serves twice.
            return black.pawns + Math.min(black.rooks, 1) + Math.min(black.knights, 1) >= 2;
        }
        return horde.knights > 0 ? knightMates() : black.pawns + otherColouredBishops() >= 2;
    }

    private boolean queenMates() {
        return black.pawns + black.rooks > 0 || black.lightBishops > 1 || black.darkBishops > 1;
    }

    /** A smothered mate in the corner needs three blockers, and has room for only one bishop of each colour. */
    private boolean knightMates() {
        boolean twoCannotCapture =
                black.pawns + black.knights + Math.min(black.rooks, 1) + Math.min(black.bishops(), 1) >= 2;
        int mostOfOneColour = Math.max(black.lightBishops, black.darkBishops);
        return twoCannotCapture && black.size() - Math.max(0, mostOfOneColour - 1) >= 3;
    }

    private boolean twoPiecesMate() {
        if (horde.pawns + horde.queens > 0) {
            return true;
        }
        int besideLikeBishops = black.size() - black.bishops() + otherColouredBishops();
        if (horde.rooks > 0) {
            return horde.bishops() == 0 || besideLikeBishops > 0;
        }
        if (horde.knights == 2) {
            return black.pawns + black.knights + black.bishops() > 0;
        }
        if (horde.knights == 1) {
            return black.pawns + otherColouredBishops() > 0 || besideLikeBishops >= 2;
        }
        if (hasBishopsOfOneColour(horde.bishops())) {
            return black.pawns + black.knights + otherColouredBishops() >= 2;
        }
        return black.pawns + black.bishops() > 0 || (black.knights > 0 && black.rooks + black.queens > 0);
    }

    private boolean hasBishopsOfOneColour(int count) {
        return Math.max(horde.lightBishops, horde.darkBishops) >= count;
    }

    /** Counts Black's bishops that stand on the other colour than the horde's. */
    private int otherColouredBishops() {
        return horde.lightBishops > 0 ? black.darkBishops : black.lightBishops;
    }
}
