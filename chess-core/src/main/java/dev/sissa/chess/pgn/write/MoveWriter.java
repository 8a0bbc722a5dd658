package dev.sissa.chess.pgn.write;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.notation.algebraic.AlgebraicWriter;
import dev.sissa.chess.notation.algebraic.PieceLetters;

/** A position from which moves that are known to be legal are written in SAN. */
sealed interface MoveWriter {
    static MoveWriter from(Position start) {
        return start.variant() == Variant.STANDARD ? new Standard(Bridge.board(start)) : new OfVariant(start);
    }

    /** Appends a packed move, and returns the position after it. */
    MoveWriter append(StringBuilder text, short move);

    /** Returns the position after a null move. */
    MoveWriter pass();

    /** Standard chess is played on a bare board, which does not check the moves again. */
    record Standard(Board board) implements MoveWriter {
        @Override
        public MoveWriter append(StringBuilder text, short move) {
            int code = board.orientMove(move);
            Board after = board.play(code);
            AlgebraicWriter.append(text, board, code, after, PieceLetters.ENGLISH, false);
            return new Standard(after);
        }

        @Override
        public MoveWriter pass() {
            return new Standard(board.pass());
        }
    }

    record OfVariant(Position position) implements MoveWriter {
        @Override
        public MoveWriter append(StringBuilder text, short move) {
            text.append(San.format(position, Move.fromShort(move)));
            return new OfVariant(position.apply(Move.fromShort(move)));
        }

        @Override
        public MoveWriter pass() {
            return new OfVariant(position.passTurn().orElseThrow());
        }
    }
}
