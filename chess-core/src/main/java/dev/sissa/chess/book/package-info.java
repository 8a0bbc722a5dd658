/** Polyglot keys and opening books. */
package dev.sissa.chess.book;
