package example.player;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;

/** What positions and captures are worth without a search, in centipawns for the side to move. */
final class Judge {
    /** In the order of PieceType. The king outweighs everything, so it never recaptures on a guarded square. */
    private static final int[] VALUES = {100, 320, 330, 500, 900, 20_000};

    private static final int PER_SQUARE_ATTACKED = 3;

    private Judge() {}

    static int position(Position position) {
        return side(position, position.sideToMove())
                - side(position, position.sideToMove().opposite());
    }

    private static int side(Position position, Color color) {
        int worth = PER_SQUARE_ATTACKED * position.attackedBy(color).size();
        for (PieceType type : PieceType.values()) {
            worth += value(type) * position.pieces(Piece.of(color, type)).size();
        }
        return worth;
    }

    /** Static exchange: what a move wins if both sides go on capturing on its square for as long as that pays. */
    static int exchange(Position position, Move move) {
        PieceType mover = position.pieceAt(move.from()).orElseThrow().type();
        PieceType arrives = move.promotion().orElse(mover);
        int gain =
                position.capturedPiece(move).map(victim -> value(victim.type())).orElse(0);
        SquareSet occupied = position.occupied().without(move.from());
        return gain
                + value(arrives)
                - value(mover)
                - recapture(position, move.to(), arrives, position.sideToMove().opposite(), occupied);
    }

    /** Each captor leaves the occupied squares, which lets the sliders behind it join in. */
    private static int recapture(Position position, Square square, PieceType victim, Color side, SquareSet occupied) {
        SquareSet attackers = position.attackers(square, side, occupied);
        for (PieceType cheapest : PieceType.values()) {
            for (Square from : attackers.intersection(position.pieces(cheapest))) {
                return Math.max(
                        0,
                        value(victim) - recapture(position, square, cheapest, side.opposite(), occupied.without(from)));
            }
        }
        return 0;
    }

    private static int value(PieceType type) {
        return VALUES[type.ordinal()];
    }
}
