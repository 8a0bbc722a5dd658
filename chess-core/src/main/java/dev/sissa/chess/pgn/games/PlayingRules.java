package dev.sissa.chess.pgn.games;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.Algebraic;
import java.util.function.Function;

/**
 * How tokens are to be played.
 *
 * @param refusedNullMove makes the public error for a null move that cannot be played, which this package cannot name
 */
public record PlayingRules(
        Algebraic notation, boolean keepParagraphs, Function<Position, ChessException> refusedNullMove) {}
