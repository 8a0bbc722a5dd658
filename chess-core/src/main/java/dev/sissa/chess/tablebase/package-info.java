/**
 * Perfect play in endings with few men. A {@link dev.sissa.chess.tablebase.Tablebase} knows the result and a best move.
 * {@link dev.sissa.chess.tablebase.Endgames} needs no files, and {@link dev.sissa.chess.tablebase.Syzygy} reads tables
 * of up to seven men.
 */
@NullMarked
package dev.sissa.chess.tablebase;

import org.jspecify.annotations.NullMarked;
