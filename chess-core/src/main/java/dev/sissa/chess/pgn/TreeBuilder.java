package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays the tokens of a draft on a board, and so makes the checked game. */
final class TreeBuilder {
    private final Draft draft;
    private final List<String> warnings;
    private final Deque<OpenLine> outerLines = new ArrayDeque<>();
    private OpenLine line;

    private TreeBuilder(Draft draft, Position start, List<String> warnings) {
        this.draft = draft;
        this.warnings = warnings;
        this.line = new OpenLine(start, draft.size());
    }

    static PgnGame build(Draft draft) {
        draft.requireSoundTags();
        Start start = start(draft);
        List<String> warnings = new ArrayList<>(draft.warnings);
        for (String repair : start.repairs()) {
            warnings.add(new Remark(draft.placeOf(Tags.FEN), "[FEN", repair).toString());
        }
        TreeBuilder builder = new TreeBuilder(draft, start.position(), warnings);
        for (int i = 0; i < draft.size(); i++) {
            builder.accept(i);
        }
        // Only now, so that of two faults the earlier is the one reported.
        draft.requireSound();
        PgnLine mainLine = builder.finishLine(draft.size() - 1);
        return new PgnGame(start.tags(), start.position(), mainLine, builder.line.position, warnings);
    }

    private static Start start(Draft draft) {
        String blamed = Tags.VARIANT;
        try {
            boolean chess960 = Start.isChess960(draft.tags);
            blamed = Tags.FEN;
            return Start.of(draft.tags, chess960);
        } catch (ChessException cause) {
            throw new PgnException(draft.number, draft.placeOf(blamed), draft.tags.getOrDefault(blamed, ""), cause);
        }
    }

    private void accept(int index) {
        Token token = draft.token(index);
        switch (token.kind()) {
            case MOVE, PROSE, NULL_MOVE -> play(token, index);
            case EN_PASSANT -> requireEnPassant(index);
            case COMMENT -> line.comments.add(token.text());
            case OPEN -> openVariation(index);
            case CLOSE -> closeVariation(index);
            case NAGS -> {}
            case RESULT, INVALID -> throw error(index, token.value());
        }
        if (!token.nags().isEmpty()) {
            line.nags.addAll(token.nags());
        }
    }

    private void play(Token token, int index) {
        try {
            line.play(token.kind() == Token.Kind.NULL_MOVE ? null : San.parse(line.position, token.value()));
        } catch (ChessException cause) {
            throw new PgnException(draft.number, draft.place(index), token.text(), cause);
        }
    }

    private void requireEnPassant(int index) {
        if (line.before == null || line.move == null || !line.before.isEnPassant(line.move)) {
            throw error(index, "the move before is no en passant capture");
        }
    }

    private void openVariation(int index) {
        Position before = line.before;
        if (before == null) {
            throw error(index, "a variation replaces the move before it, and there is none");
        }
        outerLines.push(line);
        line = new OpenLine(before, 1);
    }

    private void closeVariation(int index) {
        PgnLine variation = finishLine(index);
        line = outerLines.pop();
        if (variation.nodes().isEmpty()) {
            line.comments.addAll(variation.comments());
        } else {
            line.variations.add(variation);
        }
    }

    private PgnLine finishLine(int index) {
        line.finishMove();
        if (!line.nags.isEmpty()) {
            warnings.add(
                    remark(index, "a NAG in a line without moves is ignored").toString());
        }
        return new PgnLine(line.nodes, line.firstComments);
    }

    private PgnException error(int index, String problem) {
        return new PgnException(draft.number, remark(index, problem));
    }

    private Remark remark(int index, String problem) {
        return new Remark(draft.place(index), draft.token(index).text(), problem);
    }

    /** A line whose last move may still gain annotations. NAGs before its first move go to that move. */
    private static final class OpenLine {
        final List<PgnNode> nodes;
        final List<String> comments = new ArrayList<>();
        final List<Integer> nags = new ArrayList<>();
        final List<PgnLine> variations = new ArrayList<>();
        List<String> firstComments = List.of();
        Position position;

        /** The position before the last move; null until there is one. */
        @Nullable
        Position before;

        @Nullable
        Move move;

        OpenLine(Position start, int capacity) {
            position = start;
            nodes = new ArrayList<>(capacity);
        }

        void play(@Nullable Move next) {
            finishMove();
            before = position;
            move = next;
            position = PgnNode.play(position, next);
        }

        void finishMove() {
            if (before == null) {
                firstComments = drain(comments);
            } else {
                nodes.add(new PgnNode(move, drain(comments), drain(nags), drain(variations)));
            }
        }

        private static <T> List<T> drain(List<T> list) {
            if (list.isEmpty()) {
                return List.of();
            }
            List<T> copy = List.copyOf(list);
            list.clear();
            return copy;
        }
    }
}
