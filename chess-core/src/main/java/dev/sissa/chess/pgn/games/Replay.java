package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.pgn.input.PlainSan;

/** The changing position of a line that is being read. */
sealed interface Replay permits BoardReplay, Replay.OfVariant {
    static Replay from(Position start) {
        return start.variant() == Variant.STANDARD ? new BoardReplay(start) : new OfVariant(start);
    }

    Position position();

    boolean isBlackToMove();

    /** Another replay, from the position before the last move. */
    Replay beforeLastMove();

    /** Plays a {@link PlainSan} and returns its packed move; or changes nothing and returns none. */
    int tryPlain(int plain);

    void advanceTo(Position next);

    /** A variant has no fast path, so each of its moves goes through the SAN parser. */
    final class OfVariant implements Replay {
        private Position before;
        private Position position;

        private OfVariant(Position start) {
            before = start;
            position = start;
        }

        @Override
        public Position position() {
            return position;
        }

        @Override
        public boolean isBlackToMove() {
            return position.sideToMove() == Color.BLACK;
        }

        @Override
        public Replay beforeLastMove() {
            return new OfVariant(before);
        }

        @Override
        public int tryPlain(int plain) {
            return PlainSan.NONE;
        }

        @Override
        public void advanceTo(Position next) {
            before = position;
            position = next;
        }
    }
}
