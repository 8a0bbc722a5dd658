/** Reads and writes the bytes and numbers of which every packed form is made. Not exported. */
package dev.sissa.chess.packing;
