package dev.sissa.chess;

/** Why a move is illegal. Where several reasons hold, the one declared first is given. */
public enum IllegalReason {
    /** The variant's own rule has ended the game, as a king on the hill does. */
    VARIANT_ENDED("the game is over"),
    /** The move is a drop, and the variant is not Crazyhouse. */
    NO_DROPS("pieces can be dropped only in Crazyhouse"),
    /** The mover's pocket does not hold the piece. */
    NOT_IN_POCKET("there is no such piece in the pocket"),
    /** A piece stands on the square of the drop. */
    DROP_ON_OCCUPIED_SQUARE("a piece can be dropped only on an empty square"),
    /** A pawn is dropped on the first or last rank. */
    PAWN_DROP_ON_BACK_RANK("a pawn cannot be dropped on the first or last rank"),
    /** The from-square is empty. */
    NO_PIECE("there is no piece on that square"),
    /** The piece belongs to the side that is not to move. */
    NOT_YOUR_PIECE("that piece belongs to the other side"),
    /** The piece could not make this move even on an empty board. */
    CANNOT_MOVE_THAT_WAY("the piece cannot move that way"),
    /** A piece stands on the path, or in front of the pawn. */
    BLOCKED("another piece is in the way"),
    /** The move would capture a piece of the mover's own. */
    OWN_PIECE_ON_TARGET("a piece of the same side stands on that square"),
    /** A pawn moves diagonally to an empty square, and not en passant. */
    NOTHING_TO_CAPTURE("a pawn moves diagonally only to capture"),
    /** In Antichess, the move captures nothing although another could. */
    CAPTURE_REQUIRED("a capture is possible, and so compulsory"),
    /** In Atomic, the king captures. */
    KING_CANNOT_CAPTURE("the king cannot capture, since it would explode"),
    /** In Atomic, the capture is next to the mover's own king. */
    EXPLODES_OWN_KING("the capture would explode the player's own king"),
    /** In Racing Kings, the move gives check and would otherwise be legal. */
    GIVES_CHECK("no move may give check in Racing Kings"),
    /** The piece would leave the line on which it shields its king. */
    PINNED("the piece is pinned to its king"),
    /** The king is in check, and this drop or move by another piece does not answer it. */
    LEAVES_KING_IN_CHECK("the king would still be in check"),
    /** The king steps onto an attacked square, or an en passant capture exposes it. */
    PUTS_KING_IN_CHECK("the move would put the king in check"),
    /** The move would be legal if it named the piece that the pawn becomes. */
    PROMOTION_PIECE_NEEDED("a promotion piece is needed"),
    /** A pawn becomes a king, and the variant is not Antichess. */
    NO_KING_PROMOTION("a pawn can become a king only in Antichess"),
    /** The move would be legal if it named no promotion piece. */
    NOT_A_PROMOTION("only a pawn that reaches the last rank promotes"),
    /** The king or that rook has moved, or the position never had the right. */
    NO_CASTLING_RIGHT("there is no right to castle on that side"),
    /** Another piece stands on the path of the king or of the rook. */
    CASTLING_PATH_BLOCKED("a piece stands in the way of castling"),
    /** The king is in check. */
    CASTLING_OUT_OF_CHECK("the king cannot castle out of check"),
    /** The king would cross an attacked square. */
    CASTLING_THROUGH_CHECK("the king cannot castle across an attacked square"),
    /** The king would end on an attacked square. */
    CASTLING_INTO_CHECK("the king cannot castle into check"),
    /** The castling is legal, but {@link Move} spells it the other way, as {@link Position#castlingMove} does. */
    CASTLING_MISSPELLED("castling is the king's move by two squares, or in Chess960 onto its own rook"),
    /** The {@link PawnRules} have no en passant capture. */
    EN_PASSANT_NOT_ALLOWED("these rules have no en passant capture"),
    /** The {@link PawnRules} forbid a double step across a square that an enemy pawn attacks. */
    PAWN_MAY_NOT_PASS("under these rules a pawn may not pass a square that an enemy pawn attacks"),
    /** The {@link PawnRules} allow no promotion but to a queen. */
    QUEEN_PROMOTION_ONLY("under these rules a pawn promotes only to a queen"),
    /** A written move names a piece that the mover does not have, or not on the file, rank or square given. */
    NO_SUCH_PIECE("the side to move has no such piece"),
    /** A move is written as a capture, and would be legal if it were not. */
    NOT_A_CAPTURE("it is written as a capture, but captures nothing"),
    /** A move is marked {@code e.p.}, and would be legal if it were not. */
    NOT_EN_PASSANT("it is marked e.p., but does not capture en passant"),
    /** A descriptive capture, such as {@code BxN}, names a piece that the opponent does not have. */
    NO_SUCH_VICTIM("the other side has no such piece to capture");

    private final String description;

    IllegalReason(String description) {
        this.description = description;
    }

    /** Returns the reason in English, as a clause that can follow "Illegal move:". */
    public String description() {
        return description;
    }
}
