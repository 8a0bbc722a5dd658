package dev.sissa.chess.tablebase;

import static java.lang.Long.bitCount;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.text.MaterialText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The material of two sides, called White and Black.
 *
 * @param key how many pawns, knights, bishops, rooks and queens White has, three bits each, and then the same for Black
 */
record MaterialKey(int key) {
    static final int MOST_MEN = 7;
    static final int BARE_KINGS = 0;

    private static final Pattern NAME = Pattern.compile("K[QRBNP]*VK[QRBNP]*");
    private static final int KINGS = 2;
    private static final int COUNT_BITS = 3;
    private static final int SIDE_BITS = COUNT_BITS * (Pieces.TYPES - 1);
    private static final int[] COLOURS = {PieceCode.WHITE, PieceCode.BLACK};

    /** The key of a board of at most seven pieces, with the side to move as White. */
    static int keyOf(Board board) {
        return keyOf(board, board.us) | keyOf(board, board.them) << SIDE_BITS;
    }

    private static int keyOf(Board board, long side) {
        return bitCount(side & board.pawns)
                | bitCount(side & board.knights) << COUNT_BITS
                | bitCount(side & board.bishops()) << (2 * COUNT_BITS)
                | bitCount(side & board.rooks()) << (3 * COUNT_BITS)
                | bitCount(side & board.queens()) << (4 * COUNT_BITS);
    }

    /** Reads a name in capitals, such as KRPVKR; nothing unless it has three to seven pieces. */
    static Optional<MaterialKey> parse(String name) {
        int men = name.length() - 1;
        if (!NAME.matcher(name).matches() || men == KINGS || men > MOST_MEN) {
            return Optional.empty();
        }
        int[] counts = MaterialText.parse(name, MOST_MEN, NotationException::new);
        int key = 0;
        for (int piece = 0; piece < counts.length; piece++) {
            key += Pieces.type(piece) == MoveCode.KING ? 0 : counts[piece] * one(codeOf(piece));
        }
        return Optional.of(new MaterialKey(key));
    }

    private static int codeOf(int piece) {
        return COLOURS[Pieces.side(piece)] + PieceCode.PAWN + Pieces.type(piece);
    }

    /** What one piece other than a king adds to a key. */
    private static int one(int code) {
        return 1 << (COUNT_BITS * (PieceCode.type(code) - PieceCode.PAWN) + (PieceCode.isBlack(code) ? SIDE_BITS : 0));
    }

    /** How many pieces have a code of the piece lists; none if it is no such code. */
    int count(int code) {
        int type = PieceCode.type(code);
        if (type < PieceCode.PAWN || type > PieceCode.QUEEN) {
            return type == PieceCode.KING ? 1 : 0;
        }
        return key / one(code) % (1 << COUNT_BITS);
    }

    int men() {
        return men(PieceCode.WHITE) + men(PieceCode.BLACK);
    }

    private int men(int colour) {
        return IntStream.rangeClosed(colour + PieceCode.PAWN, colour + PieceCode.KING)
                .map(this::count)
                .sum();
    }

    boolean hasPawns() {
        return count(PieceCode.WHITE + PieceCode.PAWN) + count(PieceCode.BLACK + PieceCode.PAWN) > 0;
    }

    boolean bothHavePawns() {
        return count(PieceCode.WHITE + PieceCode.PAWN) > 0 && count(PieceCode.BLACK + PieceCode.PAWN) > 0;
    }

    boolean isSymmetric() {
        return equals(swapped());
    }

    /** The same pieces with the colours exchanged. */
    MaterialKey swapped() {
        return new MaterialKey(key >>> SIDE_BITS | key % (1 << SIDE_BITS) << SIDE_BITS);
    }

    /** Whether a piece list, as long as there are pieces, names exactly these pieces in these colours. */
    boolean isListedBy(int[] codes) {
        return Arrays.stream(codes)
                .allMatch(code ->
                        Arrays.stream(codes).filter(other -> other == code).count() == count(code));
    }

    /** The name of the files, which serve both colourings. The side with more pieces, or else better ones, comes first. */
    String name() {
        MaterialKey named = strongerFirst();
        return MaterialText.format(piece -> named.count(codeOf(piece)));
    }

    /** This ending or its other colouring, so that White has more pieces, or else better ones. */
    MaterialKey strongerFirst() {
        int surplus = men(PieceCode.WHITE) - men(PieceCode.BLACK);
        return (surplus == 0 ? key <= swapped().key : surplus > 0) ? this : swapped();
    }

    /** The code of each piece: the kings, White's first, and then the others. */
    int[] codes() {
        IntStream others = Arrays.stream(COLOURS)
                .flatMap(colour -> IntStream.rangeClosed(colour + PieceCode.PAWN, colour + PieceCode.QUEEN))
                .flatMap(code -> IntStream.range(0, count(code)).map(unused -> code));
        return IntStream.concat(
                        IntStream.of(PieceCode.WHITE + PieceCode.KING, PieceCode.BLACK + PieceCode.KING), others)
                .toArray();
    }

    /** This ending and all that captures and promotions can make of it, nearest first, without the bare kings. */
    List<MaterialKey> withDescendants() {
        List<MaterialKey> found = new ArrayList<>(List.of(this));
        Set<MaterialKey> seen = new HashSet<>(found);
        for (int next = 0; next < found.size(); next++) {
            for (MaterialKey child : found.get(next).children()) {
                if (seen.add(child)) {
                    found.add(child);
                }
            }
        }
        found.remove(new MaterialKey(BARE_KINGS));
        return found;
    }

    private List<MaterialKey> children() {
        List<MaterialKey> children = new ArrayList<>();
        for (int colour : COLOURS) {
            int pawn = colour + PieceCode.PAWN;
            for (int code = colour + PieceCode.QUEEN; code >= pawn; code--) {
                if (count(code) > 0) {
                    children.add(new MaterialKey(key - one(code)));
                }
                if (code != pawn && count(pawn) > 0) {
                    children.add(new MaterialKey(key - one(pawn) + one(code)));
                }
            }
        }
        return children;
    }
}
