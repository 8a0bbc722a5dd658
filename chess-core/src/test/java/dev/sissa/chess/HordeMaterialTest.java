package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An army is a letter for each piece, in which L and D are bishops on light and dark squares. */
class HordeMaterialTest {
    private static final List<String> LETTERS = List.of("P", "N", "L", "D", "R", "Q");

    /** The smallest black armies that let each horde mate, by the verdicts of chessops. Any other horde mates a bare king. */
    private static final Map<String, String> BLOCKERS_NEEDED = Map.ofEntries(
            Map.entry("P", "P R LL DD NNN NNL NND NNQ NLD NLQ NDQ"),
            Map.entry(
                    "N",
                    "PPP PPN PPL PPD PPR PPQ PNN PNL PND PNR PNQ PLD PLR PLQ PDR PDQ PRR PRQ NNN NNL NND NNR NNQ NLD"
                            + " NLR NLQ NDR NDQ NRR NRQ LDR LRR LRQ DRR DRQ"),
            Map.entry("L", "PP PD DD"),
            Map.entry("D", "PP PL LL"),
            Map.entry("R", "PP PN PR NR"),
            Map.entry("Q", "P R LL DD"),
            Map.entry("NN", "P N L D"),
            Map.entry("NL", "P D NN NR NQ RR RQ QQ"),
            Map.entry("ND", "P L NN NR NQ RR RQ QQ"),
            Map.entry("LL", "PP PN PD NN ND DD"),
            Map.entry("DD", "PP PN PL NN NL LL"),
            Map.entry("LD", "P L D NR NQ"),
            Map.entry("LR", "P N D R Q"),
            Map.entry("DR", "P N L R Q"),
            Map.entry("NLL", "P N L D R Q"),
            Map.entry("NDD", "P N L D R Q"));

    @Test
    void aSmallHordeMatesExactlyWhenBlackHasTheBlockersThatItNeeds() {
        List<String> blackArmies = armies(0, 3);
        for (String horde : armies(1, 4)) {
            String useful = horde.replaceAll("L{3,}", "LL").replaceAll("D{3,}", "DD");
            String[] enough = BLOCKERS_NEEDED.getOrDefault(useful, "").split(" ");
            for (String black : blackArmies) {
                assertEquals(
                        Stream.of(enough).noneMatch(blockers -> includes(black, blockers)),
                        position(horde, black).hasInsufficientMaterial(Color.WHITE),
                        () -> horde + " against " + black);
            }
        }
    }

    private static List<String> armies(int fewest, int most) {
        List<String> armies = new ArrayList<>(List.of(""));
        for (String letter : LETTERS) {
            for (int i = 0; i < armies.size(); i++) {
                if (armies.get(i).length() < most) {
                    armies.add(armies.get(i) + letter);
                }
            }
        }
        return armies.stream().filter(army -> army.length() >= fewest).toList();
    }

    private static boolean includes(String army, String part) {
        return part.chars().allMatch(letter -> count(army, letter) >= count(part, letter));
    }

    private static long count(String army, int letter) {
        return army.chars().filter(each -> each == letter).count();
    }

    private static Position position(String horde, String black) {
        Setup king = Fen.parse(Variant.HORDE, "7k/8/8/8/8/8/8/8 b");
        return Position.of(place(place(king, horde, Color.WHITE, 1), black, Color.BLACK, 4));
    }

    private static Setup place(Setup setup, String army, Color color, int rank) {
        Setup placed = setup;
        for (int i = 0; i < army.length(); i++) {
            char letter = army.charAt(i);
            boolean fits = Square.of(2 * i, rank).isLight() == (letter == 'L');
            PieceType type = Piece.fromLetter(letter).map(Piece::type).orElse(PieceType.BISHOP);
            placed = placed.withPiece(Square.of(2 * i + (fits ? 0 : 1), rank), Piece.of(color, type));
        }
        return placed;
    }
}
