/**
 * Converts public values to the internal ones and back, for the code that works on bare boards. Not exported, and free
 * to change in any release.
 */
@NullMarked
package dev.sissa.chess.bridge;

import org.jspecify.annotations.NullMarked;
