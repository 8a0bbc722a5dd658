package dev.sissa.chess.pgn.games;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.notation.Algebraic;
import dev.sissa.chess.notation.AmbiguousMoveException;
import dev.sissa.chess.pgn.input.WordLexer;
import dev.sissa.chess.text.Annotations;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves that a word may mean. Beyond what the SAN parser takes, PGN may name only the files of a pawn's
 * capture, and may mark a quiet move as a capture.
 *
 * @param refusal the error of the SAN parser, if it found no move or several
 */
record MoveReading(
        List<Move> moves, boolean falseCapture, @Nullable ChessException refusal) {
    /**
     * A sign before the to-square, or a colon after it. Elsewhere it may stand for lost letters, as in {@code fx5}; and at the start
     * of the word, as in {@code xe4}, it can only mean a capture by a pawn.
     */
    private static final Pattern CAPTURE_SIGN = Pattern.compile("(?<=.)[xX×:](?=[a-hA-H][1-8])|(?<=[1-8]):$");

    static MoveReading of(Algebraic notation, Position position, String written) {
        MoveReading strict = strictly(notation, position, written);
        if (!strict.moves.isEmpty()) {
            return strict;
        }
        Matcher files = WordLexer.CAPTURE_BY_FILES.matcher(written);
        if (files.matches()) {
            List<Move> captures = new ArrayList<>();
            for (int rank = 0; rank < 8; rank++) {
                Square to = Square.of(files.group(2).charAt(0) - 'a', rank);
                captures.addAll(strictly(notation, position, files.group(1) + "x" + to + files.group(3)).moves);
            }
            return captures.isEmpty() ? strict : new MoveReading(captures, false, null);
        }
        Matcher sign = CAPTURE_SIGN.matcher(written);
        MoveReading quiet = sign.find() ? strictly(notation, position, sign.replaceFirst("")) : strict;
        return quiet.moves.isEmpty() || quiet.moves.stream().anyMatch(position::isCapture)
                ? strict
                : new MoveReading(quiet.moves, true, quiet.refusal);
    }

    /** The same for a word that may end in symbols. */
    static MoveReading ofWord(Algebraic notation, Position position, String word) {
        return of(notation, position, split(notation, position, word).move());
    }

    private static MoveReading strictly(Algebraic notation, Position position, String written) {
        try {
            return new MoveReading(List.of(notation.parse(position, written)), false, null);
        } catch (AmbiguousMoveException several) {
            return new MoveReading(several.candidates(), false, several);
        } catch (ChessException none) {
            return new MoveReading(List.of(), false, none);
        }
    }

    /** Parts a word from its symbols. Letters at its end are symbols only if it is no move with them, and is one without. */
    static Annotations.Split split(Algebraic notation, Position position, String text) {
        Annotations.Split whole = WordLexer.split(text);
        if (WordLexer.splitLetters(whole) != null) {
            for (Annotations.Split word = whole; word != null; word = WordLexer.splitLetters(word)) {
                if (!of(notation, position, word.move()).moves.isEmpty()) {
                    return word;
                }
            }
        }
        return whole;
    }
}
