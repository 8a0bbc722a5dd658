package dev.sissa.chess.diagram;

import dev.sissa.chess.Mark;
import dev.sissa.chess.Move;
import dev.sissa.chess.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a diagram shows besides the pieces. */
record Highlights(Optional<Move> lastMove, Optional<Square> check, List<Mark> marks) {
    static final Highlights NONE = new Highlights(Optional.empty(), Optional.empty(), List.of());

    Highlights withLastMove(Move move) {
        return new Highlights(Optional.of(move), check, marks);
    }

    Highlights withCheck(Optional<Square> king) {
        return new Highlights(lastMove, king, marks);
    }

    Highlights withMark(Mark mark) {
        Stream<Mark> kept =
                marks.stream().filter(earlier -> earlier.from() != mark.from() || earlier.to() != mark.to());
        return new Highlights(
                lastMove, check, Stream.concat(kept, Stream.of(mark)).toList());
    }

    /** Each highlight in words, for those who cannot be shown it. */
    List<String> descriptions() {
        List<String> lines = new ArrayList<>();
        lastMove.ifPresent(move ->
                lines.add("Last move: " + (move.droppedPiece().isPresent() ? move : move.from() + "-" + move.to())));
        check.ifPresent(king -> lines.add("Check: " + king));
        marks.forEach(mark -> lines.add(describe(mark)));
        return lines;
    }

    private static String describe(Mark mark) {
        String what = mark.isArrow() ? "Arrow: " + mark.from() + "-" + mark.to() : "Marked: " + mark.from();
        return what + " (" + mark.color().name().toLowerCase(Locale.ROOT) + ")";
    }
}
