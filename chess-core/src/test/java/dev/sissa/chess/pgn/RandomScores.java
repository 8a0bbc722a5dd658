package dev.sissa.chess.pgn;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;

/** The scores of random games, as words that a test can damage. */
final class RandomScores {
    private RandomScores() {}

    static List<String> sans(Random random, int mostPlies) {
        List<String> sans = new ArrayList<>();
        Position position = Position.initial();
        while (sans.size() < mostPlies && !position.legalMoves().isEmpty()) {
            Move move = position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size()));
            sans.add(San.format(position, move));
            position = position.apply(move);
        }
        return sans;
    }

    /** Numbered movetext, with what a function gives for each ply. */
    static String movetext(int plies, IntFunction<String> written) {
        StringBuilder text = new StringBuilder();
        for (int ply = 0; ply < plies; ply++) {
            String word = written.apply(ply);
            text.append(ply % 2 == 0 && !word.isEmpty() ? ply / 2 + 1 + ". " : "")
                    .append(word);
            text.append(ply % 7 == 6 ? '\n' : ' ');
        }
        return text.append('*').toString();
    }
}
