package dev.sissa.chess.bridge;

import dev.sissa.chess.Fen;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Variant;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;

/**
 * Calls a few package-private methods for the library's other packages, which Java has no modifier
 * for. The JIT compiles a call through a constant method handle as a direct call.
 */
public final class Bridge {
    private static final MethodHandle BOARD = find(Position.class, "standardBoard");
    private static final MethodHandle POSITION = find(Position.class, "standard", Board.class, int.class, int.class);
    private static final MethodHandle DEAD = find(Position.class, "isDeadInVariant");
    private static final MethodHandle NARROWING = find(PawnRules.class, "narrowing");
    private static final MethodHandle LITERAL_FEN = find(Fen.class, "parseLiterally", Variant.class, String.class);

    private Bridge() {}

    /**
     * Returns the board of a position of standard chess.
     *
     * @throws IllegalArgumentException for any other variant, so that no caller can judge one by the wrong rules
     */
    public static Board board(Position position) {
        try {
            return (Board) BOARD.invokeExact(position);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** Returns the position of a playable board, without checking it. */
    public static Position position(Board board, int halfmoveClock, int moveNumber) {
        try {
            return (Position) POSITION.invokeExact(board, halfmoveClock, moveNumber);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** Returns the move that a code means on a board. */
    public static Move move(Board board, int code) {
        return Move.fromShort((short) board.orientMove(code));
    }

    /** Tells whether a variant's own test shows that nobody can win. */
    public static boolean isDeadInVariant(Position position) {
        return (boolean) call(DEAD, position);
    }

    public static Narrowing narrowing(PawnRules rules) {
        try {
            return (Narrowing) NARROWING.invokeExact(rules);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** Reads a FEN as {@link Fen#parse} does, but never takes {@code KQkq} for rights of Chess960. */
    public static Setup parseFenLiterally(Variant variant, String text) {
        try {
            return (Setup) LITERAL_FEN.invokeExact(variant, text);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** Calls a method that {@link #find} gave. It is slower than the calls above, but needs no type of a higher package. */
    public static Object call(MethodHandle method, Object... arguments) {
        try {
            return method.invokeWithArguments(arguments);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** Returns a package-private method of the library. */
    public static MethodHandle find(Class<?> owner, String name, Class<?>... parameters) {
        try {
            Method method = owner.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return MethodHandles.lookup().unreflect(method);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError("Cannot reach " + owner.getName() + "." + name, missing);
        }
    }

    /** None of the methods declares a checked exception. */
    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return (RuntimeException) thrown;
    }
}
