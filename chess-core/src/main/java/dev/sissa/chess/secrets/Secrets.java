package dev.sissa.chess.secrets;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import java.util.concurrent.atomic.AtomicReference;

/**
 * What the root package shares with the library's other packages, which Java has no modifier for. The public types are
 * type parameters, because the package that holds them depends on this one.
 *
 * @param <P> {@code Position}
 * @param <S> {@code Setup}
 * @param <V> {@code Variant}
 * @param <R> {@code PawnRules}
 */
public interface Secrets<P, S, V, R> {
    /** {@code Position} puts the one instance here when its class is initialised. */
    AtomicReference<Secrets<?, ?, ?, ?>> SHARED = new AtomicReference<>();

    Board standardBoard(P position);

    boolean isDeadInVariant(P position);

    P position(Board board, int halfmoveClock, int moveNumber);

    S parseFenLiterally(V variant, String text);

    Narrowing narrowing(R pawnRules);
}
