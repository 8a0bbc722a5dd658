package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.CommentLexer;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Locator;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.Warnings;
import java.util.Arrays;

/**
 * The checked moves of a game with their annotations, in the order of its text. A move takes two bytes, and a comment stays
 * in the text until someone asks for it. Most jobs never do, so this is much faster to make than a tree.
 */
public final class Movetext {
    /** Stands in place of a packed move, which is never negative. */
    public static final short NULL_MOVE = -1;

    static final short OPEN = -2;
    static final short CLOSE = -3;
    private static final short COMMENT = -4;

    /** The codes of the other NAGs count down from here. */
    private static final short NAG_ZERO = -5;

    /** Is told of each part of a movetext in turn. Every variation is closed, but it may be without moves. */
    public interface Listener {
        void move(int packed);

        /** The comment is a part of a text. It is not blank, but may still need tidying. */
        void comment(String text, int from, int to);

        void nag(int nag);

        void openVariation();

        void closeVariation();
    }

    final String text;
    private final boolean keepParagraphs;
    private final short[] codes;

    /** For each comment, the index in the text of its opening brace or semicolon, and the index after its last character. */
    private final int[] commentBounds;

    private Movetext(String text, boolean keepParagraphs, short[] codes, int[] commentBounds) {
        this.text = text;
        this.keepParagraphs = keepParagraphs;
        this.codes = codes;
        this.commentBounds = commentBounds;
    }

    /** The position after a packed move or a null move that has been checked. */
    public static Position apply(short move, Position position) {
        if (move == NULL_MOVE) {
            return position.passTurn().orElseThrow();
        }
        if (position.variant() != Variant.STANDARD
                || Math.max(position.halfmoveClock(), position.moveNumber()) == Integer.MAX_VALUE) {
            return position.apply(Move.fromShort(move));
        }
        // Checking the move again would take most of the time.
        Board board = Bridge.board(position);
        int code = board.orientMove(move);
        return Bridge.position(
                board.play(code),
                board.resetsClock(code) ? 0 : position.halfmoveClock() + 1,
                position.moveNumber() + (board.blackToMove ? 1 : 0));
    }

    /** The packed moves of the main line. */
    public short[] mainLine() {
        short[] moves = new short[codes.length];
        int size = 0;
        int depth = 0;
        for (short code : codes) {
            if (code < NULL_MOVE) {
                depth += code == OPEN ? 1 : code == CLOSE ? -1 : 0;
            } else if (depth == 0) {
                moves[size++] = code;
            }
        }
        return size == moves.length ? moves : Arrays.copyOf(moves, size);
    }

    /** Whether there is no variation and each NAG follows its move, so that a tree would give the parts in the same order. */
    public boolean isInExportOrder() {
        short previous = COMMENT;
        for (short code : codes) {
            if (code == OPEN || (code <= NAG_ZERO && previous == COMMENT)) {
                return false;
            }
            previous = code;
        }
        return true;
    }

    public void sendTo(Listener listener) {
        int comments = 0;
        for (short code : codes) {
            if (code >= NULL_MOVE) {
                listener.move(code);
            } else if (code == COMMENT) {
                sendComment(comments++, listener);
            } else if (code == OPEN) {
                listener.openVariation();
            } else if (code == CLOSE) {
                listener.closeVariation();
            } else {
                listener.nag(NAG_ZERO - code);
            }
        }
    }

    private void sendComment(int index, Listener listener) {
        int from = commentBounds[2 * index] + 1;
        int to = commentBounds[2 * index + 1];
        while (from < to && CommentText.isGap(text.charAt(from))) {
            from++;
        }
        while (from < to && text.charAt(to - 1) == ' ') {
            to--;
        }
        if (from < to && keepParagraphs) {
            listener.comment(text, from, to);
        } else if (from < to) {
            String flat = comment(index);
            listener.comment(flat, 0, flat.length());
        }
    }

    private String comment(int index) {
        return CommentText.collapse(text, commentBounds[2 * index] + 1, commentBounds[2 * index + 1], keepParagraphs);
    }

    /** Warns of each comment that seems unclosed and each command that cannot be read. The text begins at a location. */
    Warnings checkComments(Location start) {
        Warnings warnings = new Warnings();
        Locator locator = new Locator(text, start);
        for (int i = 0; i < commentBounds.length / 2 && !warnings.isFull(); i++) {
            String comment = comment(i);
            if (CommentLexer.holdsNumberedMoves(comment)) {
                String problem = "the comment holds a move and another {, so it may lack its } and hide moves";
                warnings.add(
                        new Problem(ProblemKind.UNBALANCED_BRACE, locator.locate(commentBounds[2 * i]), "{", problem));
            }
            for (Command command : Command.in(comment)) {
                if (command.isUnreadable()) {
                    warnings.add(new Problem(
                            ProblemKind.UNREADABLE_COMMAND,
                            locator.locate(commentBounds[2 * i]),
                            command.text(),
                            "the command cannot be read, and stays as text"));
                }
            }
        }
        return warnings;
    }

    /** Collects the parts of a movetext while they are checked. */
    static final class Builder {
        private short[] codes;
        private int size;
        private final int[] commentBounds;
        private int boundsSize;

        Builder(int expectedCodes, int mostComments) {
            codes = new short[expectedCodes];
            commentBounds = new int[2 * mostComments];
        }

        /** Adds a packed move, a null move or a parenthesis. */
        void add(int code) {
            if (size == codes.length) {
                codes = Arrays.copyOf(codes, size + size / 2 + 1);
            }
            codes[size++] = (short) code;
        }

        void addNag(int nag) {
            add(NAG_ZERO - nag);
        }

        void addComment(int opener, int end) {
            add(COMMENT);
            commentBounds[boundsSize++] = opener;
            commentBounds[boundsSize++] = end;
        }

        /** Lets the last comment end at a later index. */
        void extendComment(int end) {
            commentBounds[boundsSize - 1] = end;
        }

        Movetext build(String text, boolean keepParagraphs) {
            return new Movetext(
                    text,
                    keepParagraphs,
                    size == codes.length ? codes : Arrays.copyOf(codes, size),
                    boundsSize == commentBounds.length ? commentBounds : Arrays.copyOf(commentBounds, boundsSize));
        }
    }
}
