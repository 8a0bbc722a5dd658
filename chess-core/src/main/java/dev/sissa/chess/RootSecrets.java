package dev.sissa.chess;

import dev.sissa.chess.codec.FenDialect;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.secrets.Secrets;
import dev.sissa.chess.variant.VariantRules;

/** The package-private members that {@code Bridge} calls for the library's other packages. */
final class RootSecrets implements Secrets<Position, Setup, Variant, PawnRules> {
    @Override
    public Board standardBoard(Position position) {
        return position.standardBoard();
    }

    @Override
    public boolean isDeadInVariant(Position position) {
        return !position.isVariantEnd() && position.rules().isDead(position.board());
    }

    @Override
    public Position position(Board board, int halfmoveClock, int moveNumber) {
        return Position.of(board, VariantRules.STANDARD, halfmoveClock, moveNumber);
    }

    @Override
    public Setup parseFenLiterally(Variant variant, String text) {
        return new Setup(Fen.readAs(FenDialect.STANDARD, variant, text));
    }

    @Override
    public Narrowing narrowing(PawnRules pawnRules) {
        return pawnRules.narrowing();
    }
}
