package dev.sissa.chess;

import dev.sissa.chess.internal.NotOnAndroid;

/** Lets Spring bind {@code e4} from a request. */
@NotOnAndroid("Only Spring loads it")
final class SquareEditor extends EnumEditor {
    SquareEditor() {
        super(Square::parse);
    }
}
