package dev.sissa.chess;

import java.io.Serializable;

/**
 * The common type of all of Sissa's immutable values. Each survives Java serialization, and has the same hash code in
 * every JVM that runs the same release, so it can be a key in a distributed job.
 *
 * <p>The type lets one line tell a serializer that copies fields to use Java serialization instead. For Kryo it is
 * {@code kryo.addDefaultSerializer(ChessValue.class, JavaSerializer.class)}. Without that line Kryo never gives a wrong
 * value, but it fails on most types other than {@link Move} and {@link Position}.
 *
 * <h2>Java serialization</h2>
 *
 * <p>A value that has a packed form is written as that form, and damage to it gives an {@code InvalidObjectException} with
 * the message that {@code fromBytes} would give. A {@code PgnGame}, an {@code Epd} and a {@code TimeControl} are written
 * as their text, a {@code Rulebook} as the packed game that starts under it, and the list from {@code legalMoves()} as its
 * position. Nothing recurses on the length of a game.
 *
 * <h2>JSON</h2>
 *
 * <p>Jackson writes and reads every value with no set-up. A square or a move is read in either case, and like a
 * position can be the key of a map. A field that has no value is {@code null}, a missing list is empty, and a fraction
 * where a whole number belongs is refused. These cases are special:
 *
 * <ul>
 *   <li>Fields that only put the rest into words or figures are not read: {@code sanMoves}, a {@code description}, and a
 *       review's judgements and accuracies.
 *   <li>A {@link Setup} whose stale castling rights a FEN cannot express is an object, with {@code fen},
 *       {@code castlingRooks}, {@code standardRights} and {@code enPassant}.
 *   <li>A {@code PgnEntry} is written as its text, and can be read as a {@code PgnGame}. Neither is written if it has
 *       more than 20,000,000 characters, which is the longest string that Jackson 2 reads by default. Nor is a
 *       {@code PgnGame} that passes the PGN reader's limits at a factor of 2, with which it would be read.
 *   <li>Jackson may refuse to write a {@code PgnLine} or {@code PgnNode} whose variations are nested more than about 120
 *       deep, or 60 under default typing. Write the {@code PgnGame} instead.
 *   <li>{@code PerftOptions} with a progress listener cannot be written.
 *   <li>Under default typing, a list such as {@code legalMoves()} is read back as a plain list, from Jackson 2.18 on.
 * </ul>
 */
public interface ChessValue extends Serializable {}
