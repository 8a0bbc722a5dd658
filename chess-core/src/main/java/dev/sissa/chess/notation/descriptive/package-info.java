/**
 * Descriptive notation. {@code DescriptiveReader} turns text into a {@code DescribedMove}, which lists the moves that
 * fit; {@code DescriptiveWriter} tries forms until only its move does. Not exported.
 */
@NullMarked
package dev.sissa.chess.notation.descriptive;

import org.jspecify.annotations.NullMarked;
