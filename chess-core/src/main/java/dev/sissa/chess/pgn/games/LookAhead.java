package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.Algebraic;
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.TokenList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets salvage settle a doubt at one token by what follows in the same line. It looks at a bounded number of tokens and
 * positions, so reading stays linear in the length of the game.
 */
final class LookAhead {
    private static final int MOST_TOKENS = 2_000;
    private static final int MOST_POSITIONS = 16;

    /** What the move numbers say to one way of reading the tokens. */
    enum Verdict {
        CONFIRMED,
        REFUTED,
        UNDECIDED
    }

    private final TokenList tokens;
    private final String text;
    private final Numbering numbering;
    private final int from;
    private final int end;

    /** Looks at the tokens after one, up to an index. */
    LookAhead(TokenList tokens, String text, Numbering numbering, int doubtful, int limit) {
        this.tokens = tokens;
        this.text = text;
        this.numbering = numbering;
        from = doubtful;
        end = Math.min(limit, doubtful + MOST_TOKENS);
    }

    /** The next token of the line, past its variations; or the end. */
    private int after(int index) {
        int next = tokens.nextInLine(index, end);
        return next < end && tokens.is(next, TokenKind.CLOSE) ? end : next;
    }

    /** The only one of some moves with which the line can go on, or null. */
    @Nullable
    Move choose(List<Move> candidates, Position position, Algebraic notation) {
        Map<Position, Move> choices = new HashMap<>();
        candidates.forEach(move -> choices.put(position.apply(move), move));
        long ply = numbering.nextPly() + 1;
        for (int next = after(from); next < end; next = after(next)) {
            boolean jumps =
                    tokens.is(next, TokenKind.NUMBER) && numbering.hasBegun() && tokens.ply(next) >> 1 != ply >> 1;
            if (jumps || tokens.is(next, TokenKind.DOUBTFUL_END)) {
                return null; // The moves from here on may not be the ones that were played next.
            }
            if (tokens.kind(next).isPlayed()) {
                ply++;
                if (!play(next, choices, notation) || choices.size() > MOST_POSITIONS) {
                    return null;
                }
                if (Set.copyOf(choices.values()).size() <= 1) {
                    return choices.values().stream().findAny().orElse(null);
                }
            }
        }
        return null;
    }

    /**
     * Plays a token in each position, which is mapped to the choice that led to it. Returns false if two choices meet in
     * one position, since nothing can then tell them apart.
     */
    private boolean play(int index, Map<Position, Move> choices, Algebraic notation) {
        Map<Position, Move> exact = new HashMap<>();
        Map<Position, Move> loose = new HashMap<>();
        for (Map.Entry<Position, Move> choice : choices.entrySet()) {
            Position position = choice.getKey();
            if (tokens.is(index, TokenKind.NULL_MOVE)) {
                position.passTurn().ifPresent(passed -> exact.put(passed, choice.getValue()));
                continue;
            }
            MoveReading reading = MoveReading.ofWord(notation, position, tokens.text(index, text));
            for (Move move : reading.moves()) {
                Move rival = (reading.falseCapture() ? loose : exact).put(position.apply(move), choice.getValue());
                if (rival != null && !rival.equals(choice.getValue())) {
                    return false;
                }
            }
        }
        choices.clear();
        choices.putAll(exact.isEmpty() ? loose : exact);
        return true;
    }

    /** The stray brace that follows before any other comment, or -1. */
    int strayBrace() {
        for (int next = from + 1; next < end && !tokens.is(next, TokenKind.COMMENT); next++) {
            if (tokens.is(next, TokenKind.STRAY_BRACE)) {
                return next;
            }
        }
        return -1;
    }

    boolean hasMoveBefore(int limit) {
        int next = after(from);
        while (next < limit && !tokens.kind(next).isPlayed()) {
            next = after(next);
        }
        return next < limit;
    }

    /** Whether the next number is further on than the moves before it explain. */
    boolean skipsPlies() {
        long ply = numbering.nextPly();
        int next = after(from);
        for (; next < end && !tokens.is(next, TokenKind.NUMBER); next = after(next)) {
            ply += tokens.kind(next).isPlayed() ? 1 : 0;
        }
        return next < end && numbering.hasBegun() && tokens.ply(next) > ply;
    }

    /**
     * Whether the move numbers agree with the moves after a token. Any number that is wrong refutes that reading, and the first
     * right one beyond the token {@code past} confirms it.
     */
    Verdict numbersFit(int start, int past) {
        long ply = numbering.nextPly();
        for (int next = after(start); next < end && numbering.hasBegun(); next = after(next)) {
            if (tokens.kind(next).isPlayed()) {
                ply++;
            } else if (tokens.is(next, TokenKind.NUMBER) && tokens.ply(next) != ply) {
                return Verdict.REFUTED;
            } else if (tokens.is(next, TokenKind.NUMBER) && next > past) {
                return Verdict.CONFIRMED;
            }
        }
        return Verdict.UNDECIDED;
    }
}
