/** Names the men of an ending, for both kinds of table. Not exported. */
@NullMarked
package dev.sissa.chess.tablebase.material;

import org.jspecify.annotations.NullMarked;
