package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

/** Lists the legal moves that give check. Only moves that end on a line to their king, or that could uncover one, are tried. */
public final class Checks extends MoveSets {
    private final short[] moves = new short[MoveLister.MAX_MOVES];
    private final MoveLister candidates = new MoveLister(moves, 0);

    /** By the square of each piece of ours, where it might give check. */
    private final long[] checkingSquares = new long[64];

    private long pawnChecks;
    private long uncovering;

    /** Lists the checks that some rules allow, and returns how many there are. */
    public int list(Board board, Narrowing rules) {
        aimAt(board, board.theirKing());
        candidates.clear();
        generate(board);
        int count = 0;
        for (int i = 0; i < candidates.size(); i++) {
            short move = moves[i];
            if (rules.allows(board, move) && (isDirect(board, move) || Threats.isCheck(board.play(move)))) {
                moves[count++] = move;
            }
        }
        return count;
    }

    /** One of the checks that were listed last. */
    public int get(int index) {
        return moves[index];
    }

    private void aimAt(Board board, int king) {
        long diagonals = Sliders.diagonal(king, board.occupied());
        long straights = Sliders.straight(king, board.occupied());
        uncovering = 0;
        for (long rest = Threats.slidersAimedAt(board, king) & board.us; rest != 0; rest = withoutFirst(rest)) {
            long shields = Attacks.between(king, first(rest)) & board.occupied();
            uncovering |= Bitboards.hasSeveral(shields) ? 0 : shields;
        }
        pawnChecks = Attacks.ofTheirPawns(bit(king));
        for (long rest = board.us; rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            checkingSquares[from] = (Bitboards.allIfContains(board.knights, from) & Attacks.knight(king))
                    | (Bitboards.allIfContains(board.diagonalSliders, from) & diagonals)
                    | (Bitboards.allIfContains(board.straightSliders, from) & straights)
                    | (Bitboards.allIfContains(board.pawns, from) & (pawnChecks | board.enPassant()))
                    | Bitboards.allIfContains(uncovering, from);
        }
        checkingSquares[board.ourKing()] |= board.ourCastlingRooks() == 0 ? 0 : Bitboards.RANK_1;
    }

    /** Whether a candidate is sure to check, as it is when its piece was offered only squares that check directly. */
    private boolean isDirect(Board board, int move) {
        return !contains(uncovering | board.pawns | board.kings(), MoveCode.from(move));
    }

    @Override
    protected void add(int from, long targets) {
        candidates.add(from, targets & checkingSquares[from]);
    }

    @Override
    protected void addPawns(int distance, long targets) {
        candidates.addPawns(distance, targets & (pawnChecks | uncovering << distance));
    }

    @Override
    protected void addPromotions(int from, long targets) {
        candidates.addPromotions(from, targets);
    }
}
