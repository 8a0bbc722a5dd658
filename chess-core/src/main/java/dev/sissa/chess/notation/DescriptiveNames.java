package dev.sissa.chess.notation;

import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import java.util.List;
import java.util.function.Predicate;

/** What the names of descriptive notation mean to the side to move. Names here are capitals, with N for the knight. */
record DescriptiveNames(Position position) {
    private static final List<String> FILES = List.of("QR", "QN", "QB", "Q", "K", "KB", "KN", "KR");

    DescriptiveNames {
        if (position.variant() != Variant.STANDARD) {
            throw new IllegalArgumentException("Descriptive notation is only for standard chess, so use SAN for "
                    + position.variant().title());
        }
    }

    static PieceType type(String name) {
        return Piece.fromLetter(name.charAt(name.length() - 1)).orElseThrow().type();
    }

    static String file(Square square) {
        return FILES.get(square.file());
    }

    /** The file's name without its wing: B for both QB and KB. */
    static String shortFile(Square square) {
        String name = file(square);
        return name.substring(name.length() - 1);
    }

    String rank(Square square) {
        return Integer.toString(position.sideToMove() == Color.WHITE ? square.rank() + 1 : 8 - square.rank());
    }

    /** The squares that a file, a rank, both or neither stand for, such as {@code KB}, {@code 3} or {@code B3}. */
    SquareSet squares(String place) {
        boolean hasRank = !place.isEmpty() && Character.isDigit(place.charAt(place.length() - 1));
        String file = hasRank ? place.substring(0, place.length() - 1) : place;
        return select(
                SquareSet.all(), square -> file(square).endsWith(file) && (!hasRank || place.endsWith(rank(square))));
    }

    /** One side's pieces that answer to a name, such as {@code R}, {@code QR} or {@code QRP}, in a place. */
    SquareSet pieces(Color color, String name, String place) {
        Piece piece = Piece.of(color, type(name));
        String prefix = name.substring(0, name.length() - 1);
        SquareSet named =
                prefix.isEmpty() || piece.type() == PieceType.PAWN ? squares(prefix) : wing(piece, prefix.equals("Q"));
        return position.pieces(piece).intersection(named).intersection(squares(place));
    }

    private SquareSet wing(Piece piece, boolean queens) {
        SquareSet all = position.pieces(piece);
        if (piece.type() == PieceType.BISHOP) {
            boolean light = queens == (piece.color() == Color.BLACK);
            return select(all, square -> square.isLight() == light);
        }
        return select(
                all,
                square -> all.stream()
                        .noneMatch(other -> queens ? other.file() < square.file() : other.file() > square.file()));
    }

    private static SquareSet select(SquareSet squares, Predicate<Square> wanted) {
        return SquareSet.of(squares.stream().filter(wanted).toArray(Square[]::new));
    }
}
