package dev.sissa.chess.testing;

import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.SetupProblem;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;

/** Random positions of the seven variants: from games, or a few moves after pieces were scattered. */
public final class VariantPositions implements ArbitrarySupplier<Position> {
    @Override
    public Arbitrary<Position> get() {
        return Arbitraries.longs().map(seed -> {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            return random(Variant.values()[1 + random.nextInt(7)], random);
        });
    }

    public static Position random(Variant variant, Random random) {
        List<Position> game = random.nextBoolean()
                ? Positions.randomGame(Position.initial(variant), random.nextInt(200), random)
                : Positions.randomGame(scattered(variant, random), random.nextInt(4), random);
        return game.get(game.size() - 1);
    }

    private static Position scattered(Variant variant, Random random) {
        while (true) {
            Setup setup = adapted(Positions.scattered(random).toSetup().withVariant(variant), random)
                    .repaired();
            if (setup.problems().stream().noneMatch(SetupProblem::preventsPlay)) {
                return Position.of(setup);
            }
        }
    }

    private static Setup adapted(Setup setup, Random random) {
        Square anywhere = Square.ofIndex(random.nextInt(64));
        return switch (setup.variant()) {
            case CRAZYHOUSE ->
                setup.withPocket(setup.sideToMove(), List.of(PieceType.values()[random.nextInt(5)]))
                        .withPromoted(setup.pieces(PieceType.ROOK).intersection(SquareSet.ofBits(random.nextLong())));
            case ATOMIC -> random.nextInt(4) == 0 ? setup.withPiece(anywhere, Piece.WHITE_QUEEN) : setup;
            case ANTICHESS -> setup.withPiece(anywhere, Piece.WHITE_KING);
            case HORDE ->
                without(setup, setup.pieces(Piece.WHITE_KING))
                        .withPiece(Square.of(anywhere.file(), 0), Piece.WHITE_PAWN);
            case RACING_KINGS -> without(setup, setup.pieces(PieceType.PAWN));
            case THREE_CHECK -> setup.withRemainingChecks(setup.sideToMove(), 1);
            default -> setup;
        };
    }

    private static Setup without(Setup setup, SquareSet squares) {
        Setup result = setup;
        for (Square square : squares) {
            result = result.withoutPiece(square);
        }
        return result;
    }
}
