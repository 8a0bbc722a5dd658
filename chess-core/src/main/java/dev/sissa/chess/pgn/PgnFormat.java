package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.pgn.write.Layout;

/** What a {@link PgnWriter} writes of each game, and how. */
public final class PgnFormat implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final PgnFormat DEFAULTS = new PgnFormat(Layout.USUAL);

    final Layout layout;

    private PgnFormat(Layout layout) {
        this.layout = layout;
    }

    /** Returns the format of {@link PgnGame#toPgn()}: everything, lines of at most 79 characters, tags in their order. */
    public static PgnFormat defaults() {
        return DEFAULTS;
    }

    /** Returns a copy that writes comments, with the clocks and other commands in them, or leaves them out. */
    @CheckReturnValue
    public PgnFormat withComments(boolean written) {
        return new PgnFormat(
                new Layout(written, layout.variations(), layout.nags(), layout.lineWidth(), layout.sortedTags()));
    }

    /** Returns a copy that writes variations, or only the main line. */
    @CheckReturnValue
    public PgnFormat withVariations(boolean written) {
        return new PgnFormat(
                new Layout(layout.comments(), written, layout.nags(), layout.lineWidth(), layout.sortedTags()));
    }

    /** Returns a copy that writes NAGs, or leaves them out. */
    @CheckReturnValue
    public PgnFormat withNags(boolean written) {
        return new PgnFormat(
                new Layout(layout.comments(), layout.variations(), written, layout.lineWidth(), layout.sortedTags()));
    }

    /**
     * Returns a copy whose lines have at most so many characters, but for a longer tag, word or comment that holds a
     * closing brace. A command such as {@code [%clk 0:03:00]} is not broken if it fits on a line.
     * {@link Integer#MAX_VALUE} puts the moves on one line.
     *
     * @throws IllegalArgumentException if the width is below 1
     */
    @CheckReturnValue
    public PgnFormat withLineWidth(int characters) {
        if (characters < 1) {
            throw new IllegalArgumentException("A line is at least 1 character wide, not " + characters);
        }
        return new PgnFormat(
                new Layout(layout.comments(), layout.variations(), layout.nags(), characters, layout.sortedTags()));
    }

    /** Returns a copy that writes the tags after the roster in ASCII order, as the standard asks, or in the game's order. */
    @CheckReturnValue
    public PgnFormat withSortedTags(boolean sorted) {
        return new PgnFormat(
                new Layout(layout.comments(), layout.variations(), layout.nags(), layout.lineWidth(), sorted));
    }

    /** Tells whether comments are written. */
    public boolean hasComments() {
        return layout.comments();
    }

    /** Tells whether variations are written. */
    public boolean hasVariations() {
        return layout.variations();
    }

    /** Tells whether NAGs are written. */
    public boolean hasNags() {
        return layout.nags();
    }

    /** Returns the width at which lines are broken. */
    public int lineWidth() {
        return layout.lineWidth();
    }

    /** Tells whether the tags after the roster are sorted. */
    public boolean hasSortedTags() {
        return layout.sortedTags();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PgnFormat format && layout.equals(format.layout);
    }

    @Override
    public int hashCode() {
        return layout.hashCode();
    }

    @Override
    public String toString() {
        return "PgnFormat[comments=" + hasComments() + ", variations=" + hasVariations() + ", nags=" + hasNags()
                + ", lineWidth=" + lineWidth() + ", sortedTags=" + hasSortedTags() + "]";
    }

    @JsonValue
    private Json toJson() {
        return new Json(
                layout.comments(),
                layout.variations(),
                layout.nags(),
                WholeNumber.of(layout.lineWidth()),
                layout.sortedTags());
    }

    @JsonCreator
    private static PgnFormat fromJson(Json json) {
        return DEFAULTS.withComments(required(json.comments(), "comments"))
                .withVariations(required(json.variations(), "variations"))
                .withNags(required(json.nags(), "nags"))
                .withLineWidth(asInt(json.lineWidth(), "lineWidth"))
                .withSortedTags(required(json.sortedTags(), "sortedTags"));
    }

    @JsonForm
    @JsonInclude
    private record Json(
            Boolean comments, Boolean variations, Boolean nags, WholeNumber lineWidth, Boolean sortedTags) {}
}
