/**
 * A client for chess engines that speak UCI. Start at {@link dev.sissa.chess.engine.UciEngine}.
 *
 * <p>{@code EngineProcess} runs the program and moves its lines. The other classes turn those lines into options, search
 * lines and results, in which every move has been checked.
 */
@NullMarked
package dev.sissa.chess.engine;

import org.jspecify.annotations.NullMarked;
