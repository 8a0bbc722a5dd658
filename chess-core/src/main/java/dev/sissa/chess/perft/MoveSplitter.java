package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.up;
import static dev.sissa.chess.internal.Bitboards.upLeft;
import static dev.sissa.chess.internal.Bitboards.upRight;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.KingMoves;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;

/**
 * Generates our legal moves but the captures en passant, and splits them into those to be played and a table to be
 * counted unplayed. A move in the table takes one piece from one square to another, and gives no check. Playing a move
 * needlessly costs only time.
 */
final class MoveSplitter {
    private final PlayedMoves played;
    private final MoveTable unplayed;

    MoveSplitter(PlayedMoves played, MoveTable unplayed) {
        this.played = played;
        this.unplayed = unplayed;
    }

    /** Replaces the played and the unplayed moves with those of a board. */
    void split(Board board) {
        int king = board.ourKing();
        int theirKing = board.theirKing();
        long kingTargets = KingMoves.of(board, king);
        long threats = Threats.checkersAndPinned(board, king);
        long allowed = Threats.checkMask(king, threats & board.them) & ~board.us;
        long alwaysPlayed = Threats.discoverers(board, theirKing) | (board.us & board.pawns & RANK_7);
        long others = board.us & ~alwaysPlayed;

        played.clear();
        splitPawns(board, others & board.pawns, threats, allowed, theirKing);
        long castlings = board.us | ~Attacks.king(king);
        split(king, kingTargets, castlings | allIfContains(alwaysPlayed, king));
        splitPieces(board, others & ~board.pawns, threats, allowed, theirKing);
        for (long rest = alwaysPlayed & ~bit(king); rest != 0; rest = withoutFirst(rest)) {
            long line = contains(threats, first(rest)) ? Attacks.line(king, first(rest)) : ALL;
            played.add(first(rest), Targets.reach(board, first(rest)) & allowed & line);
        }
    }

    private void splitPawns(Board board, long pawns, long pinned, long allowed, int theirKing) {
        long free = pawns & ~pinned;
        long unblocked = Targets.pawnSteps(free, board.occupied());
        long steps = unblocked & allowed;
        long doubleSteps = Targets.doubleSteps(unblocked, board.occupied()) & allowed;
        long left = upLeft(free) & board.them & allowed;
        long right = upRight(free) & board.them & allowed;
        for (long rest = pawns & pinned; rest != 0; rest = withoutFirst(rest)) {
            long pawn = Long.lowestOneBit(rest);
            long targets = Targets.ofPinned(board, board.ourKing(), first(rest), allowed);
            steps |= targets & up(pawn);
            doubleSteps |= targets & up(up(pawn));
            left |= targets & upLeft(pawn);
            right |= targets & upRight(pawn);
        }
        long checks = Attacks.ofTheirPawns(bit(theirKing));
        unplayed.startWithPawns(steps, doubleSteps, left, right);
        if ((unplayed.targets() & checks) != 0) {
            for (long rest = unplayed.moversTo(checks); rest != 0; rest = withoutFirst(rest)) {
                played.add(first(rest), unplayed.targets(first(rest)) & checks);
            }
            unplayed.startWithPawns(steps & ~checks, doubleSteps & ~checks, left & ~checks, right & ~checks);
        }
    }

    private void splitPieces(Board board, long pieces, long pinned, long allowed, int theirKing) {
        long occupied = board.occupied();
        long diagonalChecks = Sliders.diagonal(theirKing, occupied);
        long straightChecks = Sliders.straight(theirKing, occupied);
        long free = pieces & ~pinned;
        for (long rest = free & board.knights; rest != 0; rest = withoutFirst(rest)) {
            split(first(rest), Attacks.knight(first(rest)) & allowed, Attacks.knight(theirKing));
        }
        for (long rest = free & board.bishops(); rest != 0; rest = withoutFirst(rest)) {
            split(first(rest), Sliders.diagonal(first(rest), occupied) & allowed, diagonalChecks);
        }
        for (long rest = free & board.rooks(); rest != 0; rest = withoutFirst(rest)) {
            split(first(rest), Sliders.straight(first(rest), occupied) & allowed, straightChecks);
        }
        for (long rest = free & board.queens(); rest != 0; rest = withoutFirst(rest)) {
            long attacks = Sliders.diagonal(first(rest), occupied) | Sliders.straight(first(rest), occupied);
            split(first(rest), attacks & allowed, diagonalChecks | straightChecks);
        }
        for (long rest = pieces & pinned & ~board.knights; rest != 0; rest = withoutFirst(rest)) {
            long targets = Targets.ofPinned(board, board.ourKing(), first(rest), allowed);
            split(first(rest), targets, diagonalChecks | straightChecks);
        }
    }

    private void split(int from, long targets, long toPlay) {
        long listed = targets & (toPlay | unplayed.fullSquares());
        unplayed.add(from, targets ^ listed);
        if (listed != 0) {
            played.add(from, listed);
        }
    }
}
