package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.beside;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.upLeft;
import static dev.sissa.chess.internal.Bitboards.upRight;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.KingMoves;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;

/**
 * Generates our legal moves, and splits them into a list to be played and a table to be counted unplayed. A move in the
 * table takes one piece from one square to another, gives no check, allows no capture en passant, and neither clears
 * nor obstructs a castling of theirs. Listing a move needlessly costs only time.
 */
final class MoveSplitter {
    private final MoveLister played;
    private final MoveTable unplayed;

    MoveSplitter(MoveLister played, MoveTable unplayed) {
        this.played = played;
        this.unplayed = unplayed;
    }

    /** Replaces the contents of the list and the table with the moves of a board. */
    void split(Board board) {
        int king = board.ourKing();
        int theirKing = board.theirKing();
        long threats = Threats.checkersAndPinned(board, king);
        long allowed = Threats.checkMask(king, threats & board.them) & ~board.us;
        long castling = castlingSquares(board, theirKing ^ Bitboards.FLIP);
        long special = threats | castling | Threats.discoverers(board, theirKing) | (board.pawns & RANK_7);
        long ordinary = board.us & ~special;

        played.clear();
        listAll(board, king, board.us & special & ~bit(king), threats, allowed);
        splitPawns(board, ordinary & board.pawns, allowed, castling | Attacks.ofTheirPawns(bit(theirKing)));
        long notSteps = board.us | ~Attacks.king(king);
        split(king, KingMoves.of(board, king), castling | notSteps | allIfContains(special, king));
        splitPieces(board, ordinary, allowed, theirKing, castling);
    }

    /** The squares where a piece of ours bars a castling. It takes their king's square as they see it. */
    private static long castlingSquares(Board board, int king) {
        long squares = 0;
        for (long rest = flip(board.theirCastlingRooks()); rest != 0; rest = withoutFirst(rest)) {
            int rook = first(rest);
            long clearance = Castling.clearance(king, rook);
            // Capturing a piece of theirs that is in the way only puts one of ours there.
            if ((clearance & flip(board.them)) == 0) {
                squares |= clearance | bit(rook) | Castling.behind(rook);
            }
        }
        return flip(squares);
    }

    /** Lists every move of some pieces other than the king, and every capture en passant. */
    private void listAll(Board board, int king, long pieces, long pinned, long allowed) {
        for (long rest = pieces; rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            long targets = contains(pinned, from)
                    ? Targets.ofPinned(board, king, from, allowed)
                    : Targets.reach(board, from) & allowed;
            if (Targets.promotes(board, from)) {
                played.addPromotions(from, targets);
            } else {
                played.add(from, targets);
            }
        }
        for (long rest = EnPassant.capturers(board, king); rest != 0; rest = withoutFirst(rest)) {
            played.add(first(rest), board.enPassant());
        }
    }

    private void splitPawns(Board board, long pawns, long allowed, long toPlay) {
        long steps = Targets.pawnSteps(pawns, board.occupied());
        long doubleSteps = Targets.doubleSteps(steps, board.occupied());
        unplayed.startWithPawns(
                listPawns(8, steps & allowed, toPlay),
                listPawns(16, doubleSteps & allowed, toPlay | beside(board.pawns & board.them)),
                listPawns(7, upLeft(pawns) & board.them & allowed, toPlay),
                listPawns(9, upRight(pawns) & board.them & allowed, toPlay));
    }

    /** Lists the pawn moves to the squares to play, and returns the other to-squares. */
    private long listPawns(int distance, long targets, long toPlay) {
        if ((targets & toPlay) != 0) {
            played.addPawns(distance, targets & toPlay);
        }
        return targets & ~toPlay;
    }

    private void splitPieces(Board board, long pieces, long allowed, int theirKing, long castling) {
        long occupied = board.occupied();
        long diagonalChecks = Sliders.diagonal(theirKing, occupied);
        long straightChecks = Sliders.straight(theirKing, occupied);
        for (long rest = pieces & board.knights; rest != 0; rest = withoutFirst(rest)) {
            split(first(rest), Attacks.knight(first(rest)) & allowed, castling | Attacks.knight(theirKing));
        }
        for (long rest = pieces & board.bishops(); rest != 0; rest = withoutFirst(rest)) {
            split(first(rest), Sliders.diagonal(first(rest), occupied) & allowed, castling | diagonalChecks);
        }
        for (long rest = pieces & board.rooks(); rest != 0; rest = withoutFirst(rest)) {
            split(first(rest), Sliders.straight(first(rest), occupied) & allowed, castling | straightChecks);
        }
        for (long rest = pieces & board.queens(); rest != 0; rest = withoutFirst(rest)) {
            long attacks = Sliders.diagonal(first(rest), occupied) | Sliders.straight(first(rest), occupied);
            split(first(rest), attacks & allowed, castling | diagonalChecks | straightChecks);
        }
    }

    private void split(int from, long targets, long toPlay) {
        long listed = targets & (toPlay | unplayed.fullSquares());
        if (listed != 0) {
            played.add(from, listed);
        }
        unplayed.add(from, targets ^ listed);
    }
}
