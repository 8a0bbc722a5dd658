package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Plays the tokens of a draft on a board, and so makes the checked game. */
final class TreeBuilder {
    private final Draft draft;
    private final List<String> warnings;
    private final Deque<OpenLine> outerLines = new ArrayDeque<>();
    private OpenLine line;

    private TreeBuilder(Draft draft, Position start, List<String> warnings) {
        this.draft = draft;
        this.warnings = warnings;
        this.line = new OpenLine(new Replay(start), draft.movetext.size());
    }

    static PgnGame build(Draft draft) {
        draft.requireSoundTags();
        Start start = start(draft);
        List<String> warnings = new ArrayList<>(draft.warnings);
        for (String repair : start.repairs()) {
            warnings.add(new Remark(draft.placeOf(Tags.FEN), "[FEN", repair).toString());
        }
        TreeBuilder builder = new TreeBuilder(draft, start.position(), warnings);
        builder.acceptAll();
        // Only now, so that of two faults the earlier is the one reported.
        draft.requireSound();
        PgnLine mainLine = builder.finishLine(draft.movetext.size() - 1);
        return new PgnGame(start.tags(), start.position(), mainLine, builder.line.position(), warnings);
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

    private void acceptAll() {
        for (int i = 0; i < draft.movetext.size(); i++) {
            if (!line.tryPlain(draft.movetext.plainMove(i))) {
                accept(draft.movetext.token(i), i);
            }
        }
    }

    private void accept(Token token, int index) {
        switch (token.kind()) {
            case MOVE, PROSE, NULL_MOVE -> play(token, index);
            case EN_PASSANT -> requireEnPassant(index);
            case COMMENT -> line.addComment(token.text());
            case OPEN -> openVariation(index);
            case CLOSE -> closeVariation(index);
            case NAGS -> {}
            case RESULT, INVALID -> throw error(index, token.value());
        }
        if (!token.nags().isEmpty()) {
            line.addNags(token.nags());
        }
    }

    private void play(Token token, int index) {
        try {
            if (token.kind() == Token.Kind.NULL_MOVE) {
                line.play(PgnNode.nullMove());
            } else if (!line.tryPlain(PlainMove.of(Packed.of(token.value())))) {
                line.play(PgnNode.of(San.parse(line.position(), token.value())));
            }
        } catch (ChessException cause) {
            throw new PgnException(draft.number, draft.movetext.place(index), token.text(), cause);
        }
    }

    private void requireEnPassant(int index) {
        if (!line.endsWithEnPassant()) {
            throw error(index, "the move before is no en passant capture");
        }
    }

    private void openVariation(int index) {
        if (line.isEmpty()) {
            throw error(index, "a variation replaces the move before it, and there is none");
        }
        outerLines.push(line);
        line = line.openVariation();
    }

    private void closeVariation(int index) {
        PgnLine variation = finishLine(index);
        line = outerLines.pop();
        if (variation.nodes().isEmpty()) {
            variation.comments().forEach(line::addComment);
        } else {
            line.addVariation(variation);
        }
    }

    private PgnLine finishLine(int index) {
        PgnLine finished = line.finish();
        if (line.hasUnplacedNags()) {
            warnings.add(
                    remark(index, "a NAG in a line without moves is ignored").toString());
        }
        return finished;
    }

    private PgnException error(int index, String problem) {
        return new PgnException(draft.number, remark(index, problem));
    }

    private Remark remark(int index, String problem) {
        return new Remark(
                draft.movetext.place(index), draft.movetext.token(index).text(), problem);
    }
}
