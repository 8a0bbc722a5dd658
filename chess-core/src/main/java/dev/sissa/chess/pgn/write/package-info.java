/** Writing games in export format. Not exported. {@code ExportWriter} says what, and {@code WrappedText} where. */
@NullMarked
package dev.sissa.chess.pgn.write;

import org.jspecify.annotations.NullMarked;
