package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.notation.algebraic.PlainSan;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.TokenList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A line whose moves are being checked, with its changing position. It adds what it accepts to the movetext of its game. */
final class OpenLine {
    private static final int USUAL_MOVES = 128;

    final Numbering numbering;

    /** The line of which this is a variation. */
    final @Nullable OpenLine outer;

    private final Movetext.Builder movetext;
    private short[] moves = new short[USUAL_MOVES];
    private int size;
    private boolean hasNags;

    /** It stands for the present position. It is null in a variant, and until a plain move needs it. */
    private @Nullable PlainBoard board;

    /** The position after so many moves. Once further moves have been played, it is made anew from the board. */
    private Position latest;

    private int latestSize;

    /** A board cannot take a move back, so a variation starts by playing the moves since an earlier position again. */
    private Position earlier;

    private int earlierSize;

    OpenLine(Position start, @Nullable OpenLine outer, Movetext.Builder movetext) {
        numbering = outer == null ? new Numbering(start) : outer.numbering.ofVariation();
        this.outer = outer;
        this.movetext = movetext;
        latest = start;
        earlier = start;
    }

    /** How many moves have been played. */
    int size() {
        return size;
    }

    Position position() {
        if (latestSize < size) {
            latest = Objects.requireNonNull(board).toPosition();
            latestSize = size;
        }
        return latest;
    }

    /** The position before the last move, of which there must be one. */
    Position beforeLastMove() {
        for (; earlierSize < size - 1; earlierSize++) {
            earlier = Movetext.apply(moves[earlierSize], earlier);
        }
        return earlier;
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

    /** Plays a {@link PlainSan}; or returns false, having changed nothing, if the SAN parser must decide or a mate is to be confirmed. */
    boolean tryPlain(int plain) {
        int nag = plain >>> PlainSan.NAG_SHIFT;
        if (plain == PlainSan.NONE || nag == PlainSan.MATE || (board == null && latest.variant() != Variant.STANDARD)) {
            return false;
        }
        if (board == null) {
            board = PlainBoard.of(latest);
        }
        int move = board.tryPlay(PlainSan.withoutSuffix(plain));
        if (move == PlainSan.NONE) {
            return false;
        }
        add(move);
        if (nag != 0) {
            addNag(nag);
        }
        return true;
    }

    /** Goes on after a packed move or a null move, which leads to a position. */
    void play(int move, Position after) {
        earlier = position();
        earlierSize = size;
        add(move);
        latest = after;
        latestSize = size;
        board = null;
    }

    private void add(int move) {
        if (size == moves.length) {
            moves = Arrays.copyOf(moves, 2 * size);
        }
        moves[size++] = (short) move;
        numbering.countMove();
        movetext.add(move);
    }

    boolean endsWithEnPassant() {
        return size > 0
                && moves[size - 1] != Movetext.NULL_MOVE
                && beforeLastMove().isEnPassant(Move.fromShort(moves[size - 1]));
    }

    void addNag(int nag) {
        hasNags = true;
        movetext.addNag(nag);
    }

    /** NAGs before the first move go to that move, so they are lost if there is none. */
    boolean hasNagsWithoutMove() {
        return hasNags && size == 0;
    }
}
