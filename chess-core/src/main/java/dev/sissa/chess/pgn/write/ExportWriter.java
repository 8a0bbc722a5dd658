package dev.sissa.chess.pgn.write;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.notation.algebraic.AlgebraicWriter;
import dev.sissa.chess.notation.algebraic.PieceLetters;
import dev.sissa.chess.pgn.games.Movetext;
import dev.sissa.chess.pgn.input.ClockTime;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.tree.WrittenComment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes a game in export format. Its moves are known to be legal. */
public final class ExportWriter implements Movetext.Listener {

    /** A comment takes two braces, and may follow the parenthesis of a variation. */
    private static final int BRACKETS = "({}".length();

    private final Layout layout;
    private final WrappedText out;
    /** The positions around the last move of each line that a variation has interrupted. */
    private final Deque<Position> interrupted = new ArrayDeque<>();

    private Position before;
    private Position after;
    private boolean blackNeedsNumber = true;

    /** How many variations are open that the layout leaves out. */
    private int skipped;

    public ExportWriter(Position start, Layout layout) {
        this.layout = layout;
        out = new WrappedText(layout.lineWidth());
        before = start;
        after = start;
    }

    /** Writes the tags and the empty line after them. */
    public void tags(Map<String, String> tags) {
        for (Map.Entry<String, String> tag : (layout.sortedTags() ? sorted(tags) : tags).entrySet()) {
            String value = tag.getValue().replace("\\", "\\\\").replace("\"", "\\\"");
            out.text
                    .append('[')
                    .append(tag.getKey())
                    .append(" \"")
                    .append(value)
                    .append("\"]\n");
        }
        out.newLine();
    }

    /** Writes the result, and returns the whole text. */
    public StringBuilder finish(String result) {
        out.word(result);
        return out.text;
    }

    private static Map<String, String> sorted(Map<String, String> tags) {
        Map<String, String> sorted = TagNames.roster();
        sorted.putAll(new TreeMap<>(tags));
        return sorted;
    }

    @Override
    public void openVariation() {
        if (!layout.variations()) {
            skipped++;
            return;
        }
        interrupted.push(before);
        interrupted.push(after);
        after = before;
        out.openParenthesis();
        blackNeedsNumber = true;
    }

    @Override
    public void closeVariation() {
        if (!layout.variations()) {
            skipped--;
            return;
        }
        after = interrupted.pop();
        before = interrupted.pop();
        out.closeParenthesis();
        blackNeedsNumber = true;
    }

    @Override
    public void move(int move) {
        if (skipped > 0) {
            return;
        }
        before = after;
        after = Movetext.apply((short) move, before);
        boolean black = before.sideToMove() == Color.BLACK;
        if (!black || blackNeedsNumber) {
            out.beginWord().append(before.moveNumber()).append(black ? "..." : ".");
            out.endWord();
        }
        appendMove(out.beginWord(), (short) move);
        out.endWord();
        blackNeedsNumber = false;
    }

    private void appendMove(StringBuilder text, short move) {
        if (move == Movetext.NULL_MOVE) {
            text.append("--");
        } else if (before.variant() == Variant.STANDARD) {
            // Unlike San.format, this does not check and play the move again.
            Board board = Bridge.board(before);
            AlgebraicWriter.append(
                    text, board, board.orientMove(move), Bridge.board(after), PieceLetters.ENGLISH, false);
        } else {
            text.append(San.format(before, Move.fromShort(move)));
        }
    }

    @Override
    public void nag(int nag) {
        if (layout.nags() && skipped == 0) {
            out.word("$" + nag);
        }
    }

    @Override
    public void comment(String text, int from, int to) {
        if (!layout.comments() || skipped > 0) {
            return;
        }
        blackNeedsNumber = true;
        if (ClockTime.usualSeconds(text, from, to) >= 0 && to - from + BRACKETS <= layout.lineWidth()) {
            // A lone clock needs no tidying and no search, which writes a server's games 1.08 times as fast.
            out.beginWord().append('{').append(text, from, to).append('}');
            out.endWord();
            return;
        }
        String comment = WrittenComment.of(text, from, to, after.sideToMove() == Color.WHITE)
                .get(0);
        if (comment.indexOf('}') >= 0) {
            out.word(";" + comment);
            out.newLine();
        } else if (comment.length() + BRACKETS <= out.room() && comment.indexOf('\n') < 0) {
            out.beginWord().append('{').append(comment).append('}');
            out.endWord();
        } else {
            braced(comment);
        }
    }

    /** Wraps a comment at its spaces, but not within a command that fits on a line, where other programs would miss it. */
    private void braced(String comment) {

        Command command = Command.find(comment, 0);
        int paragraphEnd = -1;
        int start = 0;
        for (int end = 0; end < comment.length(); end++) {
            while (command != null && (command.end() <= end || command.end() - command.start() > layout.lineWidth())) {
                command = Command.find(comment, command.end());
            }
            if (comment.charAt(end) == '\n') {
                commentWord(comment, start, end);
                out.newLine();
                start = end + 1;
            } else if (comment.charAt(end) == ' ' && (command == null || end < command.start())) {
                commentWord(comment, start, end);
                if (paragraphEnd < end) {
                    int lineFeed = comment.indexOf('\n', end);
                    paragraphEnd = lineFeed < 0 ? comment.length() : lineFeed;
                }
                end = fillLine(comment, end, command == null ? paragraphEnd : Math.min(paragraphEnd, command.start()));
                start = end + 1;
            }
        }
        commentWord(comment, start, comment.length());
    }

    /**
     * Appends the words between a space and a limit that still fit on the line, and returns the space after them. Taking them
     * in one piece writes engine games 1.4 times as fast.
     */
    private int fillLine(String comment, int space, int limit) {
        int last = comment.lastIndexOf(' ', space + Math.min(limit - space, Math.max(out.room() + 1, 0)));
        out.text.append(comment.substring(space, last));
        return last;
    }

    private void commentWord(String comment, int start, int end) {
        String word = comment.substring(start, end);
        String opening = start == 0 ? "{" : "";
        String closing = end == comment.length() ? "}" : "";
        if (word.contains(" ") && word.length() + BRACKETS > layout.lineWidth()) {
            // This command fills a line, so the braces may have to go on the lines around it.
            Stream.of(opening, word, closing).filter(part -> !part.isEmpty()).forEach(out::word);
        } else if (!word.isEmpty()) {
            out.word(opening + word + closing);
        }
    }
}
