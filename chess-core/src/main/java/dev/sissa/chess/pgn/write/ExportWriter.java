package dev.sissa.chess.pgn.write;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.games.Movetext;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.TagNames;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes a game in export format. Its moves are known to be legal, and its comments to be tidy. */
public final class ExportWriter implements Movetext.Listener {
    private static final int USUAL_LENGTH = 4096;

    private final Layout layout;
    private final WrappedText out;
    private final Deque<Turn> outerLines = new ArrayDeque<>();
    private MoveWriter before;
    private MoveWriter after;

    /** Twice the number of the next move, and one more if it is Black's. */
    private long nextPly;

    private boolean blackNeedsNumber = true;

    /** How many variations are open that the layout leaves out. */
    private int skipped;

    private record Turn(MoveWriter before, MoveWriter after, long nextPly) {}

    public ExportWriter(Position start, Layout layout) {
        this.layout = layout;
        out = new WrappedText(new StringBuilder(USUAL_LENGTH), layout.lineWidth());
        after = MoveWriter.from(start);
        before = after;
        nextPly = 2L * start.moveNumber() + (start.sideToMove() == Color.BLACK ? 1 : 0);
    }

    /** Writes the tags and the empty line after them. */
    public void tags(Map<String, String> tags) {
        (layout.sortedTags() ? sorted(tags) : tags).forEach((name, value) -> appendTag(out.text, name, value));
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

    private static void appendTag(StringBuilder text, String name, String value) {
        text.append('[').append(name).append(" \"");
        text.append(value.replace("\\", "\\\\").replace("\"", "\\\"")).append("\"]\n");
    }

    @Override
    public void openVariation() {
        if (!layout.variations()) {
            skipped++;
            return;
        }
        outerLines.push(new Turn(before, after, nextPly));
        after = before;
        nextPly--;
        out.openParenthesis();
        blackNeedsNumber = true;
    }

    @Override
    public void closeVariation() {
        if (!layout.variations()) {
            skipped--;
            return;
        }
        Turn turn = outerLines.pop();
        before = turn.before;
        after = turn.after;
        nextPly = turn.nextPly;
        out.closeParenthesis();
        blackNeedsNumber = true;
    }

    @Override
    public void move(int move) {
        if (skipped > 0) {
            return;
        }
        before = after;
        boolean black = nextPly % 2 == 1;
        if (!black || blackNeedsNumber) {
            out.beginWord()
                    .append((int) Math.min(nextPly / 2, Integer.MAX_VALUE))
                    .append('.');
            if (black) {
                out.text.append("..");
            }
            out.endWord();
        }
        nextPly++;
        if (move == Movetext.NULL_MOVE) {
            out.word("--");
            after = before.pass();
        } else {
            after = before.append(out.beginWord(), (short) move);
            out.endWord();
        }
        blackNeedsNumber = false;
    }

    @Override
    public void nag(int nag) {
        if (layout.nags() && skipped == 0) {
            out.word("$" + nag);
        }
    }

    @Override
    public void comment(String comment) {
        if (!layout.comments() || skipped > 0) {
            return;
        }
        blackNeedsNumber = true;
        if (comment.indexOf('}') >= 0) {
            out.word(";" + comment);
            out.newLine();
        } else if (staysWhole(comment)) {
            out.beginWord().append('{').append(comment).append('}');
            out.endWord();
        } else {
            braced(comment);
        }
    }

    /** Most comments are short or are one command, and need no search for a place to break them. */
    private boolean staysWhole(String comment) {
        int length = comment.length() + "({}".length();
        return (out.hasRoomFor(length) || (length <= layout.lineWidth() && Command.isWhole(comment)))
                && comment.indexOf('\n') < 0;
    }

    /** Wraps a comment at its spaces, but not within a command that fits on a line, where other programs would miss it. */
    private void braced(String comment) {
        Command command = Command.find(comment, 0);
        int start = 0;
        for (int end = 0; end < comment.length(); end++) {
            while (command != null && (command.end() <= end || command.end() - command.start() > layout.lineWidth())) {
                command = Command.find(comment, command.end());
            }
            char c = comment.charAt(end);
            if (c == '\n' || (c == ' ' && (command == null || end < command.start()))) {
                commentWord(comment, start, end);
                if (c == '\n') {
                    out.newLine();
                }
                start = end + 1;
            }
        }
        commentWord(comment, start, comment.length());
    }

    private void commentWord(String comment, int start, int end) {
        String word = comment.substring(start, end);
        String opening = start == 0 ? "{" : "";
        String closing = end == comment.length() ? "}" : "";
        if (word.contains(" ") && word.length() + "({}".length() > layout.lineWidth()) {
            // This command fills a line, so the braces may have to go on the lines around it.
            Stream.of(opening, word, closing).filter(part -> !part.isEmpty()).forEach(out::word);
        } else if (!word.isEmpty()) {
            out.word(opening + word + closing);
        }
    }
}
