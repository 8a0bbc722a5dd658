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
 * One side's half of {@link Reachability}: the ranges of its pieces, and the rules by which they grow. It starts from the
 * claim that nothing ever moves or is captured, and gives up only as much of it as the rules force.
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

    /** A fixed piece guards what it touches, since nothing can step in between. */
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
        for (int i = 1; i < ranges.size(); i++) { // by index, since promotions lengthen the list
            growPiece(ranges.get(i), enemy);
        }
        guarded = findGuarded();
        return progress() != before;
    }

    /** Each set only grows or only shrinks, so this count rises with every change. The other sets follow from these. */
    private int progress() {
        int progress = Long.bitCount(capturesOn) - Long.bitCount(fixed) - Long.bitCount(pawnsOnTheirFile);
        for (PieceRange range : ranges) {
            progress += Long.bitCount(range.squares);
        }
        return progress;
    }

    /** Sound because a king neither steps nor captures on an attacked square. */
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

    /** Castling lets king and rook pass each other, which no steps do. Only a wall on its path rules it out. */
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
     * Sound because a slide is a series of steps over empty squares, and a wall is never empty; so a capture, too, is
     * one step from the range.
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
     * Until it captures, a pawn cannot get to where a steadfast pawn that faces it stands now: the two would have to
     * pass on one file. En passant needs no rule, since the square stepped over is in the victim's range too. A
     * queen stands in for a promoted rook or bishop: she goes wherever they go, and attacks whatever they attack.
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

    /** The king, never captured, guards what it touches from all of its range. */
    private long findGuarded() {
        long byKing = ALL;
        for (long rest = king.squares; rest != 0 && byKing != 0; rest = withoutFirst(rest)) {
            byKing &= Attacks.king(first(rest));
        }
        return byKing | guardedByFixedPieces();
    }
}
