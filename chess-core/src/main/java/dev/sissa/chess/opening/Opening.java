package dev.sissa.chess.opening;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.packing.JsonForm;
import java.util.List;
import java.util.ListIterator;
import java.util.Optional;

/**
 * A named position of opening theory. Several positions can have one name, and names may change between releases.
 *
 * <pre>{@code
 * Game game = Game.start().play("1. Nf3 d5 2. d4 c6 3. c4 h5");
 * Opening opening = Opening.reachedIn(game.positions()).orElseThrow();
 * System.out.println(opening.eco() + " " + opening.name()); // => D11 Slav Defense: Modern Line
 * }</pre>
 */
public final class Opening implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final String eco;
    private final String name;

    @SuppressWarnings("serial") // an unmodifiable list of the JDK's
    private final List<Move> moves;

    Opening(String eco, String name, List<Move> moves) {
        this.eco = eco;
        this.name = name;
        this.moves = List.copyOf(moves);
    }

    /** Returns the opening whose position this is, if it has a name. */
    public static Optional<Opening> at(Position position) {
        return Optional.ofNullable(OpeningTable.BY_POSITION.get(position.repetitionKey()));
    }

    /**
     * Returns the opening of the last of a game's positions that has a name, by whatever order of moves it came about.
     * A variant has no openings.
     */
    public static Optional<Opening> reachedIn(List<Position> positions) {
        for (ListIterator<Position> earlier = positions.listIterator(positions.size()); earlier.hasPrevious(); ) {
            Optional<Opening> named = at(earlier.previous());
            if (named.isPresent()) {
                return named;
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the openings whose ECO code is or begins with this, such as {@code B90} or {@code b}, in the order of their
     * codes and then the shortest line first. The empty text gives them all.
     */
    public static List<Opening> byEco(String code) {
        return OpeningSearch.byEco(code);
    }

    /**
     * Returns the openings whose name holds these words in this order: first those with exactly that name, then those
     * that begin so, and the shortest line first. Case, accents, punctuation and British spelling do not matter.
     */
    public static List<Opening> byName(String words) {
        return OpeningSearch.byName(words);
    }

    /** Returns the code in the Encyclopaedia of Chess Openings, from {@code A00} to {@code E99}. */
    public String eco() {
        return eco;
    }

    /** Returns the name in English, such as {@code Sicilian Defense: Najdorf Variation}. */
    public String name() {
        return name;
    }

    /** Returns the usual line that leads here from {@link Position#initial()}. */
    public List<Move> moves() {
        return moves;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Opening opening
                && eco.equals(opening.eco)
                && name.equals(opening.name)
                && moves.equals(opening.moves);
    }

    @Override
    public int hashCode() {
        return moves.hashCode();
    }

    /** Returns the code and the name. */
    @Override
    public String toString() {
        return eco + " " + name;
    }

    @JsonValue
    private Json toJson() {
        return new Json(eco, name, moves);
    }

    @JsonCreator
    private static Opening fromJson(Json json) {
        return new Opening(required(json.eco(), "eco"), required(json.name(), "name"), orEmpty(json.moves(), "moves"));
    }

    @JsonForm
    private record Json(String eco, String name, List<Move> moves) {}
}
