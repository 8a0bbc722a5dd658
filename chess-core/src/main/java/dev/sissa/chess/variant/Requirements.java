package dev.sissa.chess.variant;

import dev.sissa.chess.internal.Placement;

/** The checks of a setup, among which each variant chooses. Squares are real ones, and sides are those of {@code Pieces}. */
public interface Requirements {
    Placement placement();

    int sideToMove();

    void requireOneKing(int side);

    void forbidKing(int side);

    void forbidPawnsOn(long squares);

    /** Returns the pieces that attack a king of a side. */
    long attackersOfKing(int side);

    void forbidCheckOfWaitingSide();

    /** Reports a check of the side that has just moved as one that can be played, but that no game can have reached. */
    void doubtCheckOfWaitingSide();

    void requirePossibleCheck();

    /** Reports more material than the usual pieces and so many pawns can account for. */
    void requireMaterialFrom(int pawns, int side);

    /** Reports a position that the variant does not have. */
    void reportNotInVariant(long squares, String description);

    void reportTooMuchMaterial(long squares, String description);
}
