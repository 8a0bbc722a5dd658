/** Polyglot keys and opening books. */
@NullMarked
package dev.sissa.chess.book;

import org.jspecify.annotations.NullMarked;
