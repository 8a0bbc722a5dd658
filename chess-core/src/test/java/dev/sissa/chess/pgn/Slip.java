package dev.sissa.chess.pgn;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The ways in which a trial of salvage damages one move of a score. */
enum Slip {
    AMBIGUOUS_MOVE(0.6, san -> san.replaceFirst("^([NBRQ])[a-h]?[1-8]?(x?[a-h][1-8])", "$1$2")),
    FALSE_CAPTURE(1, san -> san.replaceFirst("^([NBRQK])([a-h][1-8]\\W?)$", "$1x$2")),
    NESTED_BRACES(1, san -> san + " {also {or " + san + "} 12. Nf3 is good}"),
    STRAY_BRACE_BEFORE_WORDS(1, san -> san + " {a } slip}"),
    STRAY_BRACE_BEFORE_A_MOVE(0.9, san -> san + " {better is } a3}"),
    STRAY_BRACE_AMONG_MOVES(0.9, san -> san + " }"),
    MISSING_CLOSING_BRACE(0, san -> san + " {open");

    /** A game that is cut before the slip is neither restored nor wrong. */
    record Counts(int tried, int restored, int wrong) {}

    /** Salvage must restore at least this share of the games. */
    final double leastShare;

    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    private final UnaryOperator<String> damage;

    Slip(double leastShare, UnaryOperator<String> damage) {
        this.leastShare = leastShare;
        this.damage = damage;
    }

    /** Puts one slip into each score that has a place for it. Every fifth move has a sound comment. */
    Counts trial(List<List<String>> scores, Random random) {
        int tried = 0;
        int restored = 0;
        int wrong = 0;
        for (List<String> sans : scores) {
            int[] places = IntStream.range(0, sans.size())
                    .filter(ply -> !damage.apply(sans.get(ply)).equals(sans.get(ply)))
                    .toArray();
            if (places.length == 0) {
                continue;
            }
            int place = places[random.nextInt(places.length)];
            String text = RandomScores.movetext(
                    sans.size(),
                    ply -> (ply == place ? damage.apply(sans.get(ply)) : sans.get(ply))
                            + (ply % 10 == 3 ? " {sound}" : ""));
            PgnGame game = PgnGame.parse(text, Reading.SALVAGE);
            List<Move> played = moves(sans);
            List<Move> read = game.moves();
            boolean whole = read.equals(played);
            boolean prefix = read.size() < played.size() && read.equals(played.subList(0, read.size()));
            tried++;
            restored += whole ? 1 : 0;
            wrong += whole || (prefix && !game.warnings().isEmpty()) ? 0 : 1;
        }
        return new Counts(tried, restored, wrong);
    }

    private static List<Move> moves(List<String> sans) {
        List<Move> moves = new ArrayList<>();
        Position position = Position.initial();
        for (String san : sans) {
            moves.add(San.parse(position, san));
            position = position.apply(moves.get(moves.size() - 1));
        }
        return moves;
    }
}
