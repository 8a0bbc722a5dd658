/**
 * Runs a program that is sent lines and answers in lines, within limits of time and memory. Not exported. It knows
 * nothing of chess, and the command line drives its engines with it too.
 */
@NullMarked
package dev.sissa.chess.engine.process;

import org.jspecify.annotations.NullMarked;
