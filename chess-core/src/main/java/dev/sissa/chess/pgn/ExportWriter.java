package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import java.util.List;

/** Writes a game in export format. */
final class ExportWriter implements Walk.Visitor {
    private static final int LONGEST_LINE = 79;

    private final StringBuilder text = new StringBuilder();
    private int lineStart;

    /** An opening parenthesis that waits for its word. */
    private String opener = "";

    private boolean blackNeedsNumber;

    private ExportWriter() {}

    static String write(PgnGame game) {
        ExportWriter writer = new ExportWriter();
        game.tags().forEach(writer::tag);
        writer.newLine();
        Walk.play(game.mainLine(), game.startPosition(), writer);
        writer.word(game.result());
        return writer.text.append("\n\n").toString();
    }

    private void tag(String name, String value) {
        text.append('[').append(name).append(" \"");
        text.append(value.replace("\\", "\\\\").replace("\"", "\\\"")).append("\"]\n");
    }

    @Override
    public void enter(PgnLine line, boolean isVariation) {
        opener = isVariation ? "(" : "";
        blackNeedsNumber = true;
        comments(line.comments());
    }

    @Override
    public void visit(PgnNode node, Position before) {
        if (before.sideToMove() == Color.WHITE) {
            word(before.moveNumber() + ".");
        } else if (blackNeedsNumber) {
            word(before.moveNumber() + "...");
        }
        word(node.move().map(move -> San.format(before, move)).orElse("--"));
        node.nags().forEach(nag -> word("$" + nag));
        comments(node.comments());
        blackNeedsNumber = !node.comments().isEmpty();
    }

    @Override
    public void leaveVariation() {
        if (column() >= LONGEST_LINE) {
            newLine();
        }
        text.append(')');
        blackNeedsNumber = true;
    }

    private void comments(List<String> comments) {
        for (String comment : comments) {
            if (comment.contains("}")) {
                word(";" + comment);
                newLine();
            } else {
                for (String word : ("{" + comment + "}").split(" ", -1)) {
                    word(word);
                }
            }
        }
    }

    private void word(String word) {
        if (column() > 0 && column() + 1 + opener.length() + word.length() > LONGEST_LINE) {
            newLine();
        }
        // In column one these words of a comment would be taken for an escape or for the next game.
        if (column() > 0 || word.startsWith("%") || word.equals("[Event")) {
            text.append(' ');
        }
        text.append(opener).append(word);
        opener = "";
    }

    private int column() {
        return text.length() - lineStart;
    }

    private void newLine() {
        text.append('\n');
        lineStart = text.length();
    }
}
