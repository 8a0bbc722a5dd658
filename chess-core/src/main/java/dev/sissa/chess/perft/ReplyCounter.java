package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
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
 * Counts the last two plies of a perft, where nearly all of its time goes. It belongs to one thread.
 *
 * <p>It splits our legal moves into a few to be played, such as checks, and a table of the others. A move in the table
 * takes one piece from one square to another, and gives no check. The replies to those moves are counted together from
 * the board before them, one kind of replying piece at a time. Throughout, "we" make the moves and "they" reply, so
 * their pawns move down the board.
 */
final class ReplyCounter {
    private final PlayedMoves played = new PlayedMoves();
    private final MoveTable unplayed = new MoveTable();
    private final KingReplies kingReplies = new KingReplies();

    // Our king, the pieces that check it or are pinned to it, and the squares where a piece that is not pinned may go.
    private int king;
    private long threats;
    private long allowed;

    /** Their pieces that stand first on a line from their king, of the lines that our sliders use. */
    private long pinnable;

    /** Counts the leaves that lie two plies below a board. */
    int count(Board board) {
        king = board.ourKing();
        int theirKing = board.theirKing();
        splitMoves(board, theirKing);
        return played.countReplies(board, king)
                + kingReplies.count(board, unplayed, king, theirKing)
                + CastlingReplies.count(board, unplayed, theirKing)
                + PawnReplies.count(board, unplayed)
                + PawnReplies.enPassant(board, unplayed, theirKing)
                + PieceReplies.count(board, unplayed)
                - PinnedReplies.count(board, unplayed, theirKing, pinnable);
    }

    /** Splits all our moves but the captures en passant. Playing a move needlessly costs only time. */
    private void splitMoves(Board board, int theirKing) {
        long kingTargets = KingMoves.of(board, king);
        threats = Threats.checkersAndPinned(board, king);
        allowed = Threats.checkMask(king, threats & board.them) & ~board.us;
        long alwaysPlayed = Threats.discoverers(board, theirKing) | (board.us & board.pawns & (RANK_7 | threats));
        long others = board.us & ~alwaysPlayed;

        played.clear();
        splitPawns(board, others & board.pawns, theirKing);
        long castlings = board.us | ~Attacks.king(king);
        split(king, kingTargets, castlings | allIfContains(alwaysPlayed, king));
        splitPieces(board, others, theirKing);
        for (long rest = alwaysPlayed & ~bit(king); rest != 0; rest = withoutFirst(rest)) {
            played.add(first(rest), Targets.reach(board, first(rest)) & allowedFor(first(rest)));
        }
    }

    private void splitPawns(Board board, long pawns, int theirKing) {
        long unblocked = Targets.pawnSteps(pawns, board.occupied());
        long steps = unblocked & allowed;
        long doubleSteps = Targets.doubleSteps(unblocked, board.occupied()) & allowed;
        long left = upLeft(pawns) & board.them & allowed;
        long right = upRight(pawns) & board.them & allowed;
        long checks = Attacks.ofTheirPawns(bit(theirKing));
        unplayed.startWithPawns(steps, doubleSteps, left, right);
        if (((steps | doubleSteps | left | right) & checks) != 0) {
            for (long rest = unplayed.moversTo(checks); rest != 0; rest = withoutFirst(rest)) {
                played.add(first(rest), unplayed.targets(first(rest)) & checks);
            }
            unplayed.startWithPawns(steps & ~checks, doubleSteps & ~checks, left & ~checks, right & ~checks);
        }
    }

    private void splitPieces(Board board, long pieces, int theirKing) {
        long occupied = board.occupied();
        long diagonalChecks = (pieces & board.diagonalSliders) == 0 ? 0 : Sliders.diagonal(theirKing, occupied);
        long straightChecks = (pieces & board.straightSliders) == 0 ? 0 : Sliders.straight(theirKing, occupied);
        pinnable = (diagonalChecks | straightChecks) & board.them;
        long ofKnights = 0;
        for (long rest = pieces & ~threats & board.knights; rest != 0; rest = withoutFirst(rest)) {
            ofKnights |= split(first(rest), Attacks.knight(first(rest)) & allowed, Attacks.knight(theirKing));
        }
        long ofBishops = 0;
        for (long rest = pieces & board.bishops(); rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            ofBishops |= split(from, Sliders.diagonal(from, occupied) & allowedFor(from), diagonalChecks);
        }
        long ofRooks = 0;
        for (long rest = pieces & board.rooks(); rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            ofRooks |= split(from, Sliders.straight(from, occupied) & allowedFor(from), straightChecks);
        }
        long ofQueens = 0;
        for (long rest = pieces & board.queens(); rest != 0; rest = withoutFirst(rest)) {
            long attacks = Sliders.diagonal(first(rest), occupied) | Sliders.straight(first(rest), occupied);
            ofQueens |= split(first(rest), attacks & allowedFor(first(rest)), diagonalChecks | straightChecks);
        }
        unplayed.finish(ofKnights, ofBishops | ofQueens, ofRooks | ofQueens);
    }

    /** Where a piece of ours may go without leaving our king in check. */
    private long allowedFor(int from) {
        return contains(threats, from) ? allowed & Attacks.line(king, from) : allowed;
    }

    /** Splits the moves of one piece, and returns the to-squares of those that are not to be played. */
    private long split(int from, long targets, long toPlay) {
        long listed = targets & (toPlay | unplayed.fullSquares());
        if (listed != 0) {
            played.add(from, listed);
        }
        long rest = targets ^ listed;
        if (rest != 0) { // Leaving out the pieces that cannot move gains up to 7%.
            unplayed.add(from, rest);
        }
        return rest;
    }
}
