package dev.sissa.chess;

import dev.sissa.chess.internal.NotOnAndroid;

/** Lets Spring bind {@code kingOfTheHill} from a request. */
@NotOnAndroid("Only Spring loads it")
final class VariantEditor extends EnumEditor {
    VariantEditor() {
        super(Variant::parse);
    }
}
