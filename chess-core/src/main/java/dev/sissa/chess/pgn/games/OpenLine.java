package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.PlainSan;
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.TokenList;
import org.jspecify.annotations.Nullable;

/** A line whose moves are being checked. It adds what it accepts to the movetext of its game. */
final class OpenLine {
    final Replay replay;
    final Numbering numbering;

    /** The line of which this is a variation. */
    final @Nullable OpenLine outer;

    private final Movetext.Builder movetext;
    private boolean hasNags;
    private boolean warnedOfNumbering;

    OpenLine(Position start, @Nullable OpenLine outer, Movetext.Builder movetext) {
        replay = new Replay(start);
        numbering = outer == null ? new Numbering(start) : outer.numbering.ofVariation();
        this.outer = outer;
        this.movetext = movetext;
    }

    boolean isEmpty() {
        return replay.size() == 0;
    }

    /** Accepts plain moves, expected numbers and comments from a token on, and returns the index of the first other token. */
    int acceptPlainTokens(TokenList tokens, int from) {
        int next = from;
        for (; next < tokens.size(); next++) {
            if (tokens.is(next, TokenKind.NUMBER)) {
                if (!numbering.tryExpected(tokens.ply(next))) {
                    break;
                }
            } else if (tokens.is(next, TokenKind.COMMENT) && tokens.length(next) <= Limits.TEXT) {
                movetext.addComment(tokens.start(next), tokens.start(next) + tokens.length(next));
            } else if (!tryPlain(tokens.plainMove(next))) {
                break;
            }
        }
        return next;
    }

    /** It is true only once, since after one slip every later number is wrong too. */
    boolean warnsOfNumbering() {
        boolean first = !warnedOfNumbering;
        warnedOfNumbering = true;
        return first;
    }

    /** Plays a {@link PlainSan}; or returns false, having changed nothing, if the SAN parser must decide or a mate is to be confirmed. */
    boolean tryPlain(int plain) {
        int nag = plain >>> PlainSan.NAG_SHIFT;
        int move = plain == PlainSan.NONE || nag == PlainSan.MATE
                ? PlainSan.NONE
                : replay.tryPlain(PlainSan.withoutSuffix(plain));
        if (move == PlainSan.NONE) {
            return false;
        }
        add(move);
        if (nag != 0) {
            addNag(nag);
        }
        return true;
    }

    void play(int move, Position after) {
        replay.advance(move, after);
        add(move);
    }

    private void add(int move) {
        numbering.countMove();
        movetext.add(move);
    }

    boolean endsWithEnPassant() {
        return !isEmpty()
                && replay.lastMove() != Movetext.NULL_MOVE
                && replay.beforeLastMove().isEnPassant(Move.fromShort(replay.lastMove()));
    }

    void addNag(int nag) {
        hasNags = true;
        movetext.addNag(nag);
    }

    /** NAGs before the first move go to that move, so they are lost if there is none. */
    boolean hasNagsWithoutMove() {
        return hasNags && isEmpty();
    }
}
