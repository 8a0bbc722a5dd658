package dev.sissa.chess;

import java.io.Serializable;

/**
 * What all of Sissa's immutable values are. Each survives Java serialization, and has the same hash code in every JVM
 * that runs the same release, so it can be a key in a distributed job.
 *
 * <p>The type lets one line tell a serializer that copies fields to use Java serialization instead. For Kryo it is
 * {@code kryo.addDefaultSerializer(ChessValue.class, JavaSerializer.class)}.
 */
public interface ChessValue extends Serializable {}
