/**
 * Gives each placement of an ending its place in a table. Not exported. An {@code Arrangement} mirrors the board into a
 * standard view, numbers each group of men, and joins the numbers as the digits of one index.
 */
@NullMarked
package dev.sissa.chess.tablebase.syzygy.index;

import org.jspecify.annotations.NullMarked;
