package dev.sissa.benchmarks.engine;

import dev.sissa.chess.Position;
import java.util.List;

/**
 * Where an engine first departs from the rules.
 *
 * @param line the moves from the root to the position
 * @param move the move in question, as the engine spells it
 */
public record Disagreement(Position position, List<String> line, String move, String problem) {}
