/** Perfect play in endings with few men. Start at {@link dev.sissa.chess.tablebase.Tablebase}. */
@NullMarked
package dev.sissa.chess.tablebase;

import org.jspecify.annotations.NullMarked;
