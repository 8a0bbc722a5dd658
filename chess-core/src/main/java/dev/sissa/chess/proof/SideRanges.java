package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.FLIP;
import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import java.util.ArrayList;
import java.util.List;

/**
 * The ranges of one side's pieces, and the rules that widen them. The analysis first assumes that nothing ever moves
 * or is captured, and drops that assumption wherever a rule shows a possible move.
 */
final class SideRanges {
    private static final long LAST_RANKS = RANK_1 | RANK_8;
    private static final PieceKind[] PROMOTIONS = {PieceKind.QUEEN, PieceKind.KNIGHT};

    final List<PieceRange> ranges = new ArrayList<>();
    final PieceRange king;

    /** The pieces that never move and are never captured. */
    long fixed;

    /** The squares that this side attacks for ever, so that the other king never steps on them. */
    long guarded;

    /** The pawns that are never captured and never leave their file. */
    private long pawnsOnTheirFile;

    /** Where a piece of this side might stand to be captured. */
    private long capturableOn;

    /** Where this side might capture. */
    private long capturesOn;

    /** The pieces other than the king, where they are now. */
    private final long nonKings;

    private final long castlingRooks;

    SideRanges(Board board, long pieces) {
        long kingHome = pieces & board.kings();
        king = new PieceRange(PieceKind.KING, kingHome, kingHome);
        ranges.add(king);
        nonKings = pieces ^ kingHome;
        for (long rest = nonKings; rest != 0; rest = withoutFirst(rest)) {
            long home = Long.lowestOneBit(rest);
            ranges.add(new PieceRange(PieceKind.at(board, home), home, home));
        }
        fixed = pieces;
        pawnsOnTheirFile = pieces & board.pawns;
        capturableOn = nonKings;
        castlingRooks = pieces & board.castlingRooks();
        guarded = findGuarded();
    }

    /** The fixed pieces other than the king. */
    long fixedNonKings() {
        return fixed & nonKings;
    }

    /** A fixed piece guards the squares of its contact attacks for ever, because nothing can block those. */
    long guardedByFixedPieces() {
        long attacked = 0;
        for (PieceRange range : ranges) {
            attacked |= range.kind.contactAttacks(range.home & fixedNonKings());
        }
        return attacked;
    }

    boolean mayCastle() {
        return castlingRooks != 0;
    }

    boolean hasOnlyKingMoves() {
        return fixedNonKings() == nonKings && !mayCastle();
    }

    /** Applies every rule once, and tells whether anything has changed. */
    boolean grow(SideRanges enemy) {
        int before = progress();
        growKing(enemy);
        for (int i = 1; i < ranges.size(); i++) { // Promotions add to the list during this loop.
            growPiece(ranges.get(i), enemy);
        }
        guarded = findGuarded();
        return progress() != before;
    }

    /**
     * A count that rises with every change, because each set only grows or only shrinks. The sets that it leaves out
     * follow from these.
     */
    private int progress() {
        int progress = Long.bitCount(capturesOn) - Long.bitCount(fixed) - Long.bitCount(pawnsOnTheirFile);
        for (PieceRange range : ranges) {
            progress += Long.bitCount(range.squares);
        }
        return progress;
    }

    /**
     * A king neither moves nor captures on an attacked square, so it stays off the squares that are guarded for ever.
     */
    private void growKing(SideRanges enemy) {
        long walls = fixed | enemy.fixed;
        for (long rest = castlingRooks; rest != 0; rest = withoutFirst(rest)) {
            allowCastling(Long.lowestOneBit(rest), walls);
        }
        king.squares = PieceKind.KING.floodFill(king.squares, ~(walls | enemy.guarded));
        if (king.squares != king.home) {
            fixed &= ~king.home;
        }
        long captures = Attacks.ofKings(king.squares) & ~enemy.guarded;
        capturesOn |= captures & ~KingOnlyDefence.stalemating(captures, this, enemy);
    }

    /**
     * Castling lets the king and the rook pass each other, which ordinary moves cannot. Only a wall on its path rules
     * it out.
     */
    private void allowCastling(long rookHome, long walls) {
        int turn = (rookHome & RANK_1) != 0 ? 0 : FLIP;
        int kingFrom = first(king.home) ^ turn;
        int rookFrom = first(rookHome) ^ turn;
        if ((Castling.clearance(kingFrom, rookFrom) & (turn == 0 ? walls : flip(walls))) == 0) {
            king.squares |= bit(Castling.kingArrival(kingFrom, rookFrom) ^ turn);
            rangeOf(PieceKind.ROOK, rookHome).squares |= bit(Castling.rookArrival(kingFrom, rookFrom) ^ turn);
        }
    }

    /**
     * A slider's move is a series of single steps over empty squares, and a wall is never empty. So a flood fill finds
     * its range, and whatever it can capture is one step from that range.
     */
    private void growPiece(PieceRange piece, SideRanges enemy) {
        long open = ~(fixed | enemy.fixed);
        if (piece.kind.isPawn()) {
            growPawn(piece, enemy, open);
        } else {
            piece.squares = piece.kind.floodFill(piece.squares, open);
        }
        capturableOn |= piece.squares;
        capturesOn |= piece.kind.contactAttacks(piece.squares);
        boolean capturable = (piece.squares & enemy.capturesOn) != 0;
        if (capturable || piece.squares != piece.home) {
            fixed &= ~piece.home;
        }
        if (capturable) {
            pawnsOnTheirFile &= ~piece.home;
        }
    }

    /**
     * Until it captures, a pawn cannot reach the square of an enemy pawn that stays on the same file, because the two
     * cannot pass each other. En passant needs no rule, since the square that the victim steps over is in its range
     * too. A promoted queen stands for a rook and a bishop as well, because it has all their moves.
     */
    private void growPawn(PieceRange pawn, SideRanges enemy, long open) {
        long reached = pawn.kind.floodFill(pawn.home, open & ~enemy.pawnsOnTheirFile);
        long afterCapture = 0;
        for (long captures = pawn.kind.contactAttacks(reached) & enemy.capturableOn & open;
                captures != 0;
                captures = pawn.kind.contactAttacks(afterCapture) & enemy.capturableOn & open & ~afterCapture) {
            afterCapture |= pawn.kind.floodFill(captures, open);
        }
        reached |= afterCapture;
        pawn.squares = reached & ~LAST_RANKS;
        if (afterCapture != 0 || reached != pawn.squares) {
            pawnsOnTheirFile &= ~pawn.home;
            fixed &= ~pawn.home;
        }
        if (reached != pawn.squares) {
            for (PieceKind kind : PROMOTIONS) {
                rangeOf(kind, pawn.home).squares |= reached & LAST_RANKS;
            }
        }
    }

    private PieceRange rangeOf(PieceKind kind, long home) {
        for (PieceRange range : ranges) {
            if (range.home == home && range.kind == kind) {
                return range;
            }
        }
        PieceRange added = new PieceRange(kind, home, 0);
        ranges.add(added);
        return added;
    }

    /**
     * The king is never captured, so it guards for ever the squares that it attacks from every square of its range.
     */
    private long findGuarded() {
        long byKing = ALL;
        for (long rest = king.squares; rest != 0 && byKing != 0; rest = withoutFirst(rest)) {
            byKing &= Attacks.king(first(rest));
        }
        return byKing | guardedByFixedPieces();
    }
}
