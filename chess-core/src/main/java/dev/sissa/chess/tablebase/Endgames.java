package dev.sissa.chess.tablebase;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Every ending of three pieces, and every pawnless one of four, with no files. Unlike {@link Syzygy} tables, they know the
 * distance to mate.
 *
 * <pre>{@code
 * Position position = Position.fromFen("4k3/8/8/8/8/8/8/Q3K3 w");
 * System.out.println(Endgames.builtIn().wdl(position).orElseThrow());         // => WIN
 * System.out.println(Endgames.builtIn().pliesToMate(position).orElseThrow()); // => 13
 * }</pre>
 *
 * <p>The first question about an ending solves it, which for four pieces takes about a second and keeps 8 MB for as long as
 * the library is loaded. Threads may share the tables: one that needs an ending which is being solved waits for it. An
 * interrupt does not stop the solving, and stays set.
 *
 * <p>A position of a variant, or with a castling right, is not covered. No mate here takes more than 40 moves, so no win is cursed.
 */
public final class Endgames implements Tablebase {
    private static final Endgames BUILT_IN = new Endgames();

    private final Solutions solutions = new Solutions();

    private Endgames() {}

    /** Returns the tables. Nothing is computed yet. */
    public static Endgames builtIn() {
        return BUILT_IN;
    }

    @Override
    public Optional<Wdl> wdl(Position position) {
        if (!covers(position)) {
            return Optional.empty();
        }
        int score = score(position);
        return Optional.of(score == 0 ? Wdl.DRAW : score > 0 ? Wdl.WIN : Wdl.LOSS);
    }

    /**
     * Returns the plies to mate when the winner hurries and the loser delays, whoever wins: 0 if the side to move is
     * mated. It is empty for a draw, and for a position that is not covered. It ignores the halfmove clock.
     */
    public OptionalInt pliesToMate(Position position) {
        int plies = covers(position) ? solutions.pliesToMate(Bridge.board(position)) : Solutions.DRAW;
        return plies == Solutions.DRAW ? OptionalInt.empty() : OptionalInt.of(plies);
    }

    /** Returns the quickest way to mate, the longest defence, or a move that holds the draw. */
    @Override
    public Optional<Move> bestMove(Position position) {
        return covers(position)
                ? position.legalMoves().stream().min(Comparator.comparingInt(move -> score(position.apply(move))))
                : Optional.empty();
    }

    private static boolean covers(Position position) {
        return position.variant() == Variant.STANDARD && Solutions.covers(Bridge.board(position));
    }

    private int score(Position position) {
        return Solutions.score(solutions.pliesToMate(Bridge.board(position)));
    }

    @Override
    public String toString() {
        return "Endgames.builtIn()";
    }
}
