package dev.sissa.chess.notation;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Dashes;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads the text of one descriptive move, and leaves it to {@link DescribedMove} to find the moves that fit. */
final class DescriptiveReader {
    private static final String DASH = "[" + Dashes.CLASS + "]";
    private static final String TO = " (?:" + DASH + "|to) ";
    private static final String TAKES = " (?:[x×:]|takes) ";
    private static final String FILE = "(?:(?:[QK] )?(?:R|Kt|N|B)|Q|K)";
    private static final String RANK = "(?:[1-8]|sq\\.?)";
    private static final String PIECE = "(?:(?:" + FILE + " )?P|" + FILE + ")";
    private static final String PLACE = "(?:" + FILE + " )?" + RANK;
    private static final String ORIGIN = "(?:" + attached(PLACE + "|" + FILE) + "|[1-8])";
    private static final String PROMOTED = "(?:Q|R|B|N|Kt)";

    /** Since spaces are free, {@code PxQ B-K2} must not be read as PxQB, nor {@code Castles K-R1} as Castles K. */
    private static final String NOT_START_OF_NEXT_MOVE = "(?![Pt]|" + ORIGIN + "?(?:" + TO + "|" + TAKES + "))";

    private static final String SIDE = "(?:(?:king|queen|K|Q)(?:'s)?" + DASH + "? side|[KQ]R?)";

    private static final Pattern LONG_CASTLING = pattern("[O0](?: " + DASH + " [O0]|[O0]){2}");
    private static final Pattern SHORT_CASTLING = pattern("[O0](?: " + DASH + " [O0]|[O0])");
    private static final Pattern CASTLES = pattern("castles");
    private static final Pattern CASTLING_SIDE =
            pattern(attached(SIDE) + "| " + SIDE + "(?![KRNB])" + NOT_START_OF_NEXT_MOVE);
    private static final Pattern MOVER = pattern(PIECE);
    private static final Pattern MOVER_PLACE = pattern(ORIGIN);
    private static final Pattern PLAIN_SIGN = pattern(TO);
    private static final Pattern CAPTURE_SIGN = pattern(TAKES);
    private static final Pattern SQUARE = pattern(FILE + " " + RANK);
    private static final Pattern VICTIM = pattern(PIECE + NOT_START_OF_NEXT_MOVE);
    private static final Pattern VICTIM_PLACE = pattern(attached(PLACE));
    private static final Pattern PROMOTION = pattern(attached(PROMOTED) + "| = " + PROMOTED + "|" + PROMOTED);
    private static final Pattern EN_PASSANT = mark("e\\.? p\\.?");
    private static final Pattern MATE = mark("(?:check)?mate|[#‡]");
    private static final Pattern CHECK = mark("(?:(?:disc?|dble?|double)\\.? )?ch(?:eck|\\.)?|[+†]");
    private static final Pattern JUDGEMENT = mark("[!?]++");
    private static final Pattern END_OF_TEXT = pattern("\\.? \\z");
    private static final Pattern END_OF_MOVE = pattern("[" + Blanks.CLASS + ",;.]|\\z");
    private static final Pattern NOT_IN_A_NAME = pattern("\\W");

    private final Position position;
    private final DescriptiveNames names;
    private final String text;
    private final PatternScanner scanner;
    private final int start;
    private boolean enPassant;
    private boolean check;
    private boolean mate;

    DescriptiveReader(Position position, String text, int index) {
        this.position = position;
        this.names = new DescriptiveNames(position);
        this.text = text;
        this.scanner = new PatternScanner("descriptive move", text, index);
        scanner.skipSpaces();
        this.start = scanner.index();
    }

    /** Compiles a pattern in which case is free, and a space stands for any spaces or none. */
    private static Pattern pattern(String regex) {
        return Pattern.compile(regex.replace(" ", "[" + Blanks.CLASS + "]*+"), Pattern.CASE_INSENSITIVE);
    }

    private static String attached(String regex) {
        return " \\( (?:" + regex + ") \\)|/(?:" + regex + ")";
    }

    private static Pattern mark(String regex) {
        return pattern(" (?:\\((?:" + regex + ")\\)|" + regex + ")");
    }

    Move onlyMove() {
        return move(END_OF_TEXT);
    }

    Move moveInLine() {
        return move(END_OF_MOVE);
    }

    /** The index after the move that was read, and the space or punctuation that ended it. */
    int end() {
        return scanner.index();
    }

    private Move move(Pattern ending) {
        List<CastlingSide> sides = castlingSides();
        return sides.isEmpty() ? describedMove(ending) : castling(sides, ending);
    }

    private List<CastlingSide> castlingSides() {
        if (scanner.skip(LONG_CASTLING)) {
            return List.of(CastlingSide.QUEENSIDE);
        }
        if (scanner.skip(SHORT_CASTLING)) {
            return List.of(CastlingSide.KINGSIDE);
        }
        if (!scanner.skip(CASTLES)) {
            return List.of();
        }
        String side = optionalName(CASTLING_SIDE);
        return side.isEmpty()
                ? List.of(CastlingSide.values())
                : List.of(side.startsWith("K") ? CastlingSide.KINGSIDE : CastlingSide.QUEENSIDE);
    }

    private Move castling(List<CastlingSide> sides, Pattern ending) {
        String written = finish(ending, false);
        List<Move> legal = sides.stream()
                .flatMap(side -> position.castlingMove(side).stream())
                .filter(position::isLegal)
                .toList();
        if (legal.isEmpty()) {
            CastlingSide likeliest = sides.stream()
                    .filter(side -> position.castlingMove(side).isPresent())
                    .findFirst()
                    .orElse(sides.get(0));
            return Castlings.castle(position, written, likeliest);
        }
        return choose(legal, written);
    }

    private Move describedMove(Pattern ending) {
        String mover = name(MOVER, "expected a piece, such as P, Kt, QR or KBP, or O-O");
        SquareSet movers = names.pieces(position.sideToMove(), mover, optionalName(MOVER_PLACE));
        boolean capture = scanner.skip(CAPTURE_SIGN);
        SquareSet targets = capture ? victims() : squares();
        PieceType promotion = scanner.skip(PROMOTION) ? DescriptiveNames.type(lastName()) : null;
        String written = finish(ending, true);
        DescribedMove described = new DescribedMove(position, movers, targets, capture, promotion, enPassant);
        List<Move> candidates = described.candidates();
        if (candidates.isEmpty()) {
            throw described.illegal(written);
        }
        return choose(candidates, written);
    }

    private SquareSet squares() {
        scanner.require(PLAIN_SIGN, "expected - or x");
        return names.squares(name(SQUARE, "expected a square, such as K4 or QB3"));
    }

    private SquareSet victims() {
        String victim = name(VICTIM, "expected the piece that is captured, such as P, Kt or QBP");
        return names.pieces(position.sideToMove().opposite(), victim, optionalName(VICTIM_PLACE));
    }

    /** Reads the marks that follow a move, and returns the move's whole text. */
    private String finish(Pattern ending, boolean mayBeEnPassant) {
        while (true) {
            if (mayBeEnPassant && scanner.skip(EN_PASSANT)) {
                enPassant = true;
            } else if (scanner.skip(MATE)) {
                mate = true;
            } else if (scanner.skip(CHECK)) {
                check = true;
            } else if (!scanner.skip(JUDGEMENT)) {
                break;
            }
        }
        String written = text.substring(start, scanner.index());
        if (!scanner.skip(ending)) {
            scanner.skipSpaces();
            throw scanner.error("unexpected '" + Character.toString(text.codePointAt(scanner.index())) + "'");
        }
        return written;
    }

    private Move choose(List<Move> candidates, String written) {
        List<Move> best = check || mate ? prefer(candidates, position::givesCheck) : candidates;
        best = mate ? prefer(best, move -> position.apply(move).isCheckmate()) : best;
        if (best.size() > 1) {
            throw new AmbiguousMoveException(position, written, best);
        }
        return best.get(0);
    }

    private static List<Move> prefer(List<Move> moves, Predicate<Move> wanted) {
        List<Move> preferred = moves.stream().filter(wanted).toList();
        return preferred.isEmpty() ? moves : preferred;
    }

    private String name(Pattern pattern, String problem) {
        scanner.require(pattern, problem);
        return lastName();
    }

    private String optionalName(Pattern pattern) {
        return scanner.skip(pattern) ? lastName() : "";
    }

    /** The text just matched, spelled as {@link DescriptiveNames} has it. */
    private String lastName() {
        String name = NOT_IN_A_NAME.matcher(scanner.matched()).replaceAll("");
        return name.toUpperCase(Locale.ROOT).replace("KT", "N").replace("SQ", "1");
    }
}
