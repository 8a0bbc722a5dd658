package dev.sissa.chess;

/** What happens when a pawn's double step would cross a square that an enemy pawn attacks. */
public enum PawnPassing {
    /** The step is allowed, and the pawn may be captured in passing: the modern rule. */
    EN_PASSANT,
    /** The step is not allowed, so en passant never arises: the rule of Diderot's Encyclopédie. */
    FORBIDDEN,
    /** The step is allowed, and the pawn cannot be captured in passing: the old Italian <i>passar battaglia</i>. */
    FREE
}
