/**
 * Probes Syzygy tables. Not exported. A {@code Catalog} finds the {@code Table} of a board and opens it on first use.
 * The table turns the board into a number with {@code index}, and reads the value of that number with {@code file}.
 * The files leave out what a short search can find, so {@code WdlProbe} and {@code DtzProbe} search around each lookup.
 */
@NullMarked
package dev.sissa.chess.tablebase.syzygy;

import org.jspecify.annotations.NullMarked;
