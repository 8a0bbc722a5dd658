package dev.sissa.chess;

/** A FEN that names its variant, such as {@code atomic:8/8/...}. That of standard chess needs no name. */
final class VariantFen {
    private VariantFen() {}

    static String format(Variant variant, String fen) {
        return variant == Variant.STANDARD ? fen : variant.lichessKey() + ":" + fen;
    }

    static Setup parse(String text) {
        int colon = text.indexOf(':');
        if (colon < 0) {
            return Fen.parse(text);
        }
        String name = text.substring(0, colon);
        String fen = text.substring(colon + 1);
        return Variant.impliesXFen(name) ? Fen.parseXFen(fen) : Fen.parse(Variant.parse(name), fen);
    }
}
