package dev.sissa.chess.game;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveRanks;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves within a {@link PackedGame}. Each is stored as its place among the legal moves, sorted by their packed form.
 * {@link MoveRanks} finds that several times faster than a listing does, but knows no promotions or variants.
 */
final class PackedMoves {
    private final MoveRanks ranks = new MoveRanks();

    int placeOf(Move move, Position position) {
        short code = move.toShort();
        if (position.variant() == Variant.STANDARD && MoveCode.promotion(code) == MoveCode.NO_PROMOTION) {
            return ranks.rank(Bridge.board(position), code);
        }
        int place = 0;
        for (Move other : position.legalMoves()) {
            place += other.toShort() < code ? 1 : 0;
        }
        return place;
    }

    /** Returns null if there are not so many moves. */
    @Nullable
    Move moveAt(int place, Position position) {
        int code =
                position.variant() == Variant.STANDARD ? ranks.select(Bridge.board(position), place) : MoveRanks.NONE;
        return code == MoveRanks.NONE ? listedAt(place, codesOf(position)) : Move.fromShort((short) code);
    }

    /** Finds the code bit by bit, from the top. Unlike a sort it has no branch to mispredict, so a game is read a third sooner. */
    private static @Nullable Move listedAt(int place, int[] codes) {
        if (place >= codes.length) {
            return null;
        }
        int code = 0;
        for (int bit = Integer.highestOneBit(MoveCode.LIMIT); bit > 0; bit >>= 1) {
            code |= bit & ~((place - countBelow(code | bit, codes)) >> 31);
        }
        return Move.fromShort((short) code);
    }

    private static int countBelow(int limit, int[] codes) {
        int count = 0;
        for (int code : codes) {
            count += (code - limit) >>> 31;
        }
        return count;
    }

    private static int[] codesOf(Position position) {
        List<Move> moves = position.legalMoves();
        Iterator<Move> each = moves.iterator();
        int[] codes = new int[moves.size()];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = each.next().toShort();
        }
        return codes;
    }
}
