package dev.sissa.chess;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Insides;
import dev.sissa.chess.internal.Narrowing;

/** What this package lets the library's other packages see. */
final class SharedInsides implements Insides<Position, PawnRules> {
    private SharedInsides() {}

    static void share() {
        SHARED.set(new SharedInsides());
    }

    @Override
    public Board board(Position position) {
        return position.board();
    }

    @Override
    public Position position(Board board, int halfmoveClock, int moveNumber) {
        return new Position(board, halfmoveClock, moveNumber);
    }

    @Override
    public Narrowing narrowing(PawnRules rules) {
        return rules.narrowing();
    }
}
