/**
 * Perfect play in endings with few pieces. A {@link dev.sissa.chess.tablebase.Tablebase} knows the result and a best move.
 * {@link dev.sissa.chess.tablebase.Endgames} needs no files, and {@link dev.sissa.chess.tablebase.Syzygy} reads tables
 * of up to seven pieces.
 *
 * <h2>The Syzygy format</h2>
 *
 * <p>The format, its indexing and its probing algorithm are the work of Ronald de Man. Each ending has two files, which
 * serve both colours. The WDL file holds win, draw or loss. The DTZ file holds the distance to a <em>zeroing move</em>,
 * which is a capture or a pawn move, or to mate.
 *
 * <p>A file consists of <em>sub-tables</em>, each a compressed array with one value for every position. An ending with
 * pawns is split into four <em>sections</em> by the file of its leading pawn, and a section has a sub-table for each side
 * to move that is stored. A probe has three steps:
 *
 * <ol>
 *   <li><b>Search.</b> A file knows nothing of en passant, and holds a "don't care" value where a capture is best. So
 *       the probe first searches the captures. A DTZ file stores one side to move, and the other takes a search of one ply.
 *   <li><b>Index.</b> The header lists the pieces in <em>groups</em>. The board is mirrored until the <em>leading
 *       group</em>, which is one side's pawns or else two or three unique pieces, stands in a canonical part of it. Each
 *       group's squares are ranked in the combinatorial number system, and these ranks are the digits of a mixed-radix
 *       index. The header gives each digit's place, called its <em>slot</em>.
 *   <li><b>Decompression.</b> The values are compressed by recursive pairing (Re-Pair) and a canonical Huffman code, in
 *       blocks of a fixed size. A sparse index finds the one block that has to be decoded.
 * </ol>
 */
@NullMarked
package dev.sissa.chess.tablebase;

import org.jspecify.annotations.NullMarked;
