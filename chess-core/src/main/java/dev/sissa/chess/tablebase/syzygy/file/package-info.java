/**
 * Decompresses the values of a Syzygy table, and knows no chess. Not exported. The format and its algorithms are the
 * work of Ronald de Man, and the package {@code tablebase} says how a position becomes an index.
 *
 * <p>A file holds one or more <em>sub-tables</em>, each an array with one small value for every index. It is compressed
 * in three steps, which a lookup undoes in the opposite order:
 *
 * <ol>
 *   <li>Neighbouring values that often occur together are replaced by a <em>symbol</em>, and so are neighbouring
 *       symbols, until one symbol stands for up to 256 values. This is recursive pairing, or Re-Pair ({@code Symbols}).
 *   <li>The symbols are written in a canonical Huffman code ({@code HuffmanCode}).
 *   <li>The codes are cut into <em>blocks</em> of a fixed size, so that a lookup decodes only one ({@code Blocks}). A
 *       list gives the number of values in each block, and a <em>sparse index</em> saves adding up that list from its
 *       start ({@code SubTable}).
 * </ol>
 *
 * <p>The file begins with a header that describes every sub-table. Then come all the sparse indexes, all the lists of
 * block lengths, all the blocks, and a checksum of 16 bytes. Numbers are little-endian.
 *
 * <p>A file that is only partly downloaded has zeros in place of what is missing. The checksum would show that, but a
 * probe cannot wait while gigabytes are hashed. So each part is checked against the others before it is trusted.
 */
@NullMarked
package dev.sissa.chess.tablebase.syzygy.file;

import org.jspecify.annotations.NullMarked;
