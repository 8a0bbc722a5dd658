/**
 * Reads values out of a mapped table, and knows no chess. Not exported. {@code SubTable} finds the block of an
 * index, {@code HuffmanCode} finds the symbol in the block, and {@code Symbols} finds the value in the symbol. Whatever
 * the file says is checked before it is followed.
 */
@NullMarked
package dev.sissa.chess.tablebase.syzygy.file;

import org.jspecify.annotations.NullMarked;
