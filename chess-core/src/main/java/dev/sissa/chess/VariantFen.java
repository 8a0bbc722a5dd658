package dev.sissa.chess;

/** A FEN that names its variant, such as {@code atomic:8/8/...}. That of standard chess needs no name. */
final class VariantFen {
    private VariantFen() {}

    static String format(Variant variant, String fen) {
        return variant == Variant.STANDARD ? fen : variant.lichessKey() + ":" + fen;
    }

    static Setup parse(String text) {
        int colon = text.indexOf(':');
        return colon < 0
                ? Fen.parse(text)
                : Fen.parse(Variant.parse(text.substring(0, colon)), text.substring(colon + 1));
    }
}
