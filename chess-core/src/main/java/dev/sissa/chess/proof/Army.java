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
 * One side's half of {@link Reach}: the ranges of its pieces, and the rules by which they grow. It starts from the
 * claim that nothing ever moves or is captured, and gives up only as much of it as the rules force.
 */
final class Army {
    private static final long LAST_RANKS = RANK_1 | RANK_8;
    private static final Kind[] PROMOTIONS = {Kind.QUEEN, Kind.KNIGHT};

    final List<Range> ranges = new ArrayList<>();
    final Range king;

    /** The pieces that never move and are never captured. */
    long fixed;

    /** The squares that this side attacks for ever, so that the other king never steps on them. */
    long guarded;

    /** The pawns that are never captured and never leave their file. */
    private long steadfast;

    /** Where a piece of this side might stand to be captured. */
    private long exposed;

    /** Where this side might capture. */
    private long strikes;

    /** The pieces other than the king, where they are now. */
    private final long men;

    private final long castlingRooks;

    Army(Board board, long pieces) {
        long kingHome = pieces & board.kings();
        king = new Range(Kind.KING, kingHome, kingHome);
        ranges.add(king);
        men = pieces ^ kingHome;
        for (long rest = men; rest != 0; rest = withoutFirst(rest)) {
            long home = Long.lowestOneBit(rest);
            ranges.add(new Range(Kind.at(board, home), home, home));
        }
        fixed = pieces;
        steadfast = pieces & board.pawns;
        exposed = men;
        castlingRooks = pieces & board.castlingRooks();
        guarded = findGuarded();
    }

    /** The fixed pieces other than the king. */
    long fixedMen() {
        return fixed & men;
    }

    /** A fixed piece guards what it touches, since nothing can step in between. */
    long guardedByMen() {
        long touched = 0;
        for (Range range : ranges) {
            touched |= range.kind.touches(range.home & fixedMen());
        }
        return touched;
    }

    boolean mayCastle() {
        return castlingRooks != 0;
    }

    boolean onlyStepsItsKing() {
        return fixedMen() == men && !mayCastle();
    }

    /** Applies every rule once, and tells whether anything has changed. */
    boolean grow(Army enemy) {
        int before = freedom();
        growKing(enemy);
        for (int i = 1; i < ranges.size(); i++) { // by index, since promotions lengthen the list
            growPiece(ranges.get(i), enemy);
        }
        guarded = findGuarded();
        return freedom() != before;
    }

    /** Each set only grows or only shrinks, so this count rises with every change. The other sets follow from these. */
    private int freedom() {
        int freedom = Long.bitCount(strikes) - Long.bitCount(fixed) - Long.bitCount(steadfast);
        for (Range range : ranges) {
            freedom += Long.bitCount(range.squares);
        }
        return freedom;
    }

    /** Sound because a king neither steps nor captures on an attacked square. */
    private void growKing(Army enemy) {
        long walls = fixed | enemy.fixed;
        for (long rest = castlingRooks; rest != 0; rest = withoutFirst(rest)) {
            allowCastling(Long.lowestOneBit(rest), walls);
        }
        king.squares = Kind.KING.spread(king.squares, ~(walls | enemy.guarded));
        if (king.squares != king.home) {
            fixed &= ~king.home;
        }
        long captures = Attacks.ofKings(king.squares) & ~enemy.guarded;
        strikes |= captures & ~Cage.stalemating(captures, this, enemy);
    }

    /** Castling lets king and rook pass each other, which no steps do. Only a wall on its path rules it out. */
    private void allowCastling(long rookHome, long walls) {
        int turn = (rookHome & RANK_1) != 0 ? 0 : FLIP;
        int kingFrom = first(king.home) ^ turn;
        int rookFrom = first(rookHome) ^ turn;
        if ((Castling.clearance(kingFrom, rookFrom) & (turn == 0 ? walls : flip(walls))) == 0) {
            king.squares |= bit(Castling.kingArrival(kingFrom, rookFrom) ^ turn);
            rangeOf(Kind.ROOK, rookHome).squares |= bit(Castling.rookArrival(kingFrom, rookFrom) ^ turn);
        }
    }

    /**
     * Sound because a slide is a series of steps over empty squares, and a wall is never empty; so a capture, too, is
     * one step from the range.
     */
    private void growPiece(Range piece, Army enemy) {
        long open = ~(fixed | enemy.fixed);
        if (piece.kind.isPawn()) {
            growPawn(piece, enemy, open);
        } else {
            piece.squares = piece.kind.spread(piece.squares, open);
        }
        exposed |= piece.squares;
        strikes |= piece.kind.touches(piece.squares);
        boolean mortal = (piece.squares & enemy.strikes) != 0;
        if (mortal || piece.squares != piece.home) {
            fixed &= ~piece.home;
        }
        if (mortal) {
            steadfast &= ~piece.home;
        }
    }

    /**
     * Until it captures, a pawn cannot get to where a steadfast pawn that faces it stands now: the two would have to
     * pass on one file. En passant needs no rule, since the square stepped over is in the victim's range too. A
     * queen stands in for a promoted rook or bishop: she goes wherever they go, and attacks whatever they attack.
     */
    private void growPawn(Range pawn, Army enemy, long open) {
        long reached = pawn.kind.spread(pawn.home, open & ~enemy.steadfast);
        long afterCapture = 0;
        for (long captures = pawn.kind.touches(reached) & enemy.exposed & open;
                captures != 0;
                captures = pawn.kind.touches(afterCapture) & enemy.exposed & open & ~afterCapture) {
            afterCapture |= pawn.kind.spread(captures, open);
        }
        reached |= afterCapture;
        pawn.squares = reached & ~LAST_RANKS;
        if (afterCapture != 0 || reached != pawn.squares) {
            steadfast &= ~pawn.home;
            fixed &= ~pawn.home;
        }
        if (reached != pawn.squares) {
            for (Kind kind : PROMOTIONS) {
                rangeOf(kind, pawn.home).squares |= reached & LAST_RANKS;
            }
        }
    }

    private Range rangeOf(Kind kind, long home) {
        for (Range range : ranges) {
            if (range.home == home && range.kind == kind) {
                return range;
            }
        }
        Range added = new Range(kind, home, 0);
        ranges.add(added);
        return added;
    }

    /** The king, never captured, guards what it touches from all of its range. */
    private long findGuarded() {
        long byKing = ALL;
        for (long rest = king.squares; rest != 0 && byKing != 0; rest = withoutFirst(rest)) {
            byKing &= Attacks.king(first(rest));
        }
        return byKing | guardedByMen();
    }
}
