package dev.sissa.chess.testing;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.SetupProblem;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;

/** Positions for tests: drawn as diagrams, played out, or random. As a jqwik supplier it gives every random kind. */
public final class Positions implements ArbitrarySupplier<Position> {
    @Override
    public Arbitrary<Position> get() {
        return Arbitraries.longs().map(seed -> random(new Random(seed)));
    }

    /** Eight lines of FEN letters and dots, eighth rank first, followed by the other FEN fields. */
    public static Position diagram(String rows, String otherFields) {
        String placement = rows.lines().map(row -> row.replace(" ", "")).collect(Collectors.joining("/"));
        for (int gap = 8; gap > 0; gap--) {
            placement = placement.replace(".".repeat(gap), Integer.toString(gap));
        }
        return Position.fromFen(placement + " " + otherFields);
    }

    /** The position after UCI moves that are separated by spaces. */
    public static Position play(Position start, String moves) {
        Position position = start;
        for (String move : moves.split(" ", -1)) {
            position = position.apply(Move.parse(move));
        }
        return position;
    }

    /** A position from a standard game, from a Chess960 game, or a few moves after pieces were scattered. */
    public static Position random(Random random) {
        List<Position> game = switch (random.nextInt(4)) {
            case 0 -> randomGame(Position.initial(), random.nextInt(160), random);
            case 1 -> randomGame(Position.chess960(random.nextInt(960)), random.nextInt(60), random);
            default -> randomGame(scattered(random), random.nextInt(3), random);
        };
        return game.get(game.size() - 1);
    }

    /** The start and the position after each of at most this many random moves. */
    public static List<Position> randomGame(Position start, int plies, Random random) {
        List<Position> game = new ArrayList<>(List.of(start));
        Position position = start;
        while (game.size() <= plies && !position.legalMoves().isEmpty()) {
            List<Move> moves = position.legalMoves();
            position = position.apply(moves.get(random.nextInt(moves.size())));
            game.add(position);
        }
        return game;
    }

    /** Any playable arrangement, reachable or not, rich in what games rarely show: odd castlings and en passant. */
    public static Position scattered(Random random) {
        while (true) {
            Setup setup = Setup.empty();
            for (int count = random.nextInt(random.nextBoolean() ? 10 : 30); count > 0; count--) {
                setup = withRandomPiece(setup, random);
            }
            if (random.nextBoolean()) {
                int file = random.nextInt(8);
                setup = setup.withPiece(Square.of(file, 4), Piece.BLACK_PAWN)
                        .withPiece(Square.of(file ^ 1, 4), Piece.WHITE_PAWN)
                        .withEnPassantSquare(Square.of(file, 5));
            }
            setup = withKing(withKing(setup, Color.WHITE, random), Color.BLACK, random)
                    .repaired();
            if (setup.problems().stream().noneMatch(SetupProblem::preventsPlay)) {
                return Position.of(random.nextBoolean() ? setup : setup.mirrored());
            }
        }
    }

    private static Setup withRandomPiece(Setup setup, Random random) {
        Color color = random.nextBoolean() ? Color.WHITE : Color.BLACK;
        PieceType type = PieceType.values()[Math.max(0, random.nextInt(7) - 2)];
        int rank = type == PieceType.PAWN ? 1 + random.nextInt(6) : random.nextInt(8);
        return setup.withPiece(Square.of(random.nextInt(8), rank), Piece.of(color, type));
    }

    private static Setup withKing(Setup setup, Color color, Random random) {
        Piece king = Piece.of(color, PieceType.KING);
        if (random.nextBoolean()) {
            return setup.withPiece(Square.ofIndex(random.nextInt(64)), king);
        }
        int rank = color == Color.WHITE ? 0 : 7;
        SquareSet rooks = SquareSet.of(Square.of(random.nextInt(8), rank), Square.of(7 * random.nextInt(2), rank));
        Setup result = setup;
        for (Square rook : rooks) {
            result = result.withPiece(rook, Piece.of(color, PieceType.ROOK));
        }
        return result.withPiece(Square.of(random.nextBoolean() ? 4 : random.nextInt(8), rank), king)
                .withCastlingRooks(setup.castlingRooks().union(rooks));
    }
}
