package dev.sissa.chess.review;

import dev.sissa.chess.Mark;
import java.util.List;

/**
 * Why a move was bad.
 *
 * @param text a phrase that follows the move, without a full stop
 * @param marks what to draw on the position after the move
 */
record Explanation(String text, List<Mark> marks) {}
