/** The text of comments, and the commands such as {@code [%clk 0:03:00]} within them. Not exported. */
@NullMarked
package dev.sissa.chess.pgn.comments;

import org.jspecify.annotations.NullMarked;
