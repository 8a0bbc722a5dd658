package example.player;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.tactics.Material;

/** What a position is worth without a search, in centipawns for the side to move. */
final class Judge {
    private static final int PER_PAWN = 100;
    private static final int PER_SQUARE_ATTACKED = 3;

    private Judge() {}

    static int position(Position position) {
        Color mover = position.sideToMove();
        int space = position.attackedBy(mover).size()
                - position.attackedBy(mover.opposite()).size();
        return PER_PAWN * Material.of(position).balance(mover) + PER_SQUARE_ATTACKED * space;
    }
}
