/** What every reader of text shares, and how its input is quoted in a message. Not exported. */
@NullMarked
package dev.sissa.chess.text;

import org.jspecify.annotations.NullMarked;
