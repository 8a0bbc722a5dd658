package dev.sissa.chess.book;

import static dev.sissa.chess.packing.WholeNumber.asInt;
import static dev.sissa.chess.packing.WholeNumber.orZero;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.text.Results;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to make a book of games. Polyglot's own weights are 2, 1 and 0.
 *
 * @param plies how many moves of each game to take, counting each side's
 * @param win the weight that a move gets if its player won the game
 * @param draw the weight if the game was drawn, or has no result
 * @param loss the weight if its player lost
 */
public record BookRecipe(int plies, int win, int draw, int loss) implements ChessValue {
    /**
     * Creates a recipe.
     *
     * @throws IllegalArgumentException if a number is negative
     */
    public BookRecipe {
        if (plies < 0) {
            throw new IllegalArgumentException("A book cannot take " + plies + " plies of a game");
        }
        IntStream.of(win, draw, loss).forEach(BookMove::requireWeight);
    }

    /**
     * Returns the entries of one game, for {@link PolyglotBook#write}. Moves that would get no weight are left out,
     * and a game of a variant gives no entries.
     *
     * @throws NotationException unless the result is {@code 1-0}, {@code 0-1}, {@code 1/2-1/2}, {@code *} or the score
     *     of a forfeit, such as {@code 0-0}
     * @throws IllegalMoveException if one of the moves that are taken is illegal
     */
    public Stream<BookEntry> entries(Position start, List<Move> moves, String result) {
        String standard = Results.recordedSpelling(result);
        if (standard == null) {
            throw new NotationException("result", Results.EXPECTED, result, 0);
        }
        Stream.Builder<BookEntry> entries = Stream.builder();
        Position position = start;
        for (Move move : moves.subList(0, Math.min(plies, moves.size()))) {
            int weight = weight(position.sideToMove(), standard);
            if (weight > 0 && Polyglot.fitsInBook(position)) {
                entries.add(new BookEntry(position, move, weight));
            }
            position = position.apply(move);
        }
        return entries.build();
    }

    private int weight(Color player, String result) {
        String points = player == Color.WHITE
                ? result.substring(0, Math.max(0, result.indexOf('-')))
                : result.substring(result.indexOf('-') + 1);
        return switch (points) {
            case "1" -> win;
            case "0" -> loss;
            default -> draw;
        };
    }

    @JsonValue
    private Json toJson() {
        return new Json(WholeNumber.of(plies), WholeNumber.of(win), WholeNumber.of(draw), WholeNumber.of(loss));
    }

    @JsonCreator
    private static BookRecipe fromJson(Json json) {
        return new BookRecipe(
                asInt(orZero(json.plies()), "plies"),
                asInt(orZero(json.win()), "win"),
                asInt(orZero(json.draw()), "draw"),
                asInt(orZero(json.loss()), "loss"));
    }

    @JsonForm
    private record Json(
            @Nullable WholeNumber plies,
            @Nullable WholeNumber win,
            @Nullable WholeNumber draw,
            @Nullable WholeNumber loss) {}
}
