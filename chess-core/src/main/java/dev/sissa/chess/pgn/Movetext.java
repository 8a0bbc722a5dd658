package dev.sissa.chess.pgn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The tokens of a game with their places. Most are plain moves, which are kept as numbers. */
final class Movetext {
    private static final int USUAL_SIZE = 96;
    private static final int MANY_TOKENS = 1_000;

    private final long firstLine;
    private final List<Token> tokens = new ArrayList<>();

    /** Where each word is in {@link #tokens}, once they are many, so that a huge game holds a word only once. */
    private final Map<Token, Integer> sharedWords = new HashMap<>();

    /** A {@link Packed} plain move, which is positive, or the complement of an index into {@link #tokens}. */
    private long[] words = new long[USUAL_SIZE];

    /** The line, counted from the first, above the column. */
    private long[] places = new long[USUAL_SIZE];

    private int size;

    Movetext(long firstLine) {
        this.firstLine = firstLine;
    }

    void add(Token token, long line, int column) {
        boolean share = tokens.size() >= MANY_TOKENS && token.kind() != Token.Kind.COMMENT;
        append(~(share ? sharedWords.computeIfAbsent(token, this::store) : store(token)), line, column);
    }

    private int store(Token token) {
        tokens.add(token);
        return tokens.size() - 1;
    }

    void addMove(long word, long line, int column) {
        append(word, line, column);
    }

    private void append(long word, long line, int column) {
        if (size == words.length) {
            words = Arrays.copyOf(words, size + size / 2);
            places = Arrays.copyOf(places, words.length);
        }
        words[size] = word;
        places[size++] = (line - firstLine) << Integer.SIZE | column;
    }

    void clear() {
        tokens.clear();
        sharedWords.clear();
        size = 0;
    }

    int size() {
        return size;
    }

    /** The {@link PlainMove} at an index, if it was added as one. */
    int plainMove(int index) {
        return words[index] > 0 ? PlainMove.of(words[index]) : PlainMove.NONE;
    }

    Token token(int index) {
        long word = words[index];
        return word > 0 ? Token.of(Token.Kind.MOVE, Packed.text(word)) : tokens.get((int) ~word);
    }

    Place place(int index) {
        return new Place(firstLine + (places[index] >>> Integer.SIZE), (int) places[index]);
    }
}
