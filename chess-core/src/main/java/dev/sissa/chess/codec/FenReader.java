package dev.sissa.chess.codec;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.CastlingRights;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.text.Word;
import dev.sissa.chess.variant.CrazyhouseRules;
import dev.sissa.chess.variant.Pockets;
import dev.sissa.chess.variant.ThreeCheckRules;
import dev.sissa.chess.variant.VariantRules;

/** Reads the fields of a FEN, with the pockets of Crazyhouse and the check counts of Three-check. */
public final class FenReader {
    private static final String PLACEMENT = "FEN piece placement";
    private static final String CHECKS = "FEN check count";

    /** The hyphen, and what word processors turn it into: the en dash, the em dash and the minus sign. */
    private static final String DASHES = "-–—−";

    private long promoted;
    private VariantRules rules;

    private FenReader(VariantRules rules) {
        this.rules = rules;
    }

    public static Fields read(VariantRules rules, String text, FenDialect dialect, Word.Errors errors) {
        return new FenReader(rules).read(text, dialect, errors);
    }

    private Fields read(String text, FenDialect dialect, Word.Errors errors) {
        int firstSpace = text.indexOf(' ');
        Placement plain = PlainRanks.read(text, firstSpace);
        Word pieces =
                plain == null ? Word.at(text, PLACEMENT, 0, errors) : new Word(text, PLACEMENT, 0, firstSpace, errors);
        Word side = pieces.next("FEN side to move");
        Word castling = side.next("FEN castling rights");
        Word enPassant = castling.next("FEN en passant square");
        Placement placement = plain == null ? placement(pieces) : plain;
        int sideToMove = side(side);
        CastlingRights rights = castlingRights(castling, placement, dialect);
        long crossed = enPassant(enPassant);

        Word checks = enPassant.next(CHECKS);
        boolean checksFirst = readChecks(checks);
        Word clock = (checksFirst ? checks : enPassant).next("FEN halfmove clock");
        Word number = clock.next("FEN move number");
        int halfmoveClock = counter(clock);
        int moveNumber = Math.max(1, counter(number));
        Word last = number.next(CHECKS);
        (!checksFirst && readChecks(last) ? last : number).requireLast();
        return new Fields(rules, placement, sideToMove, rights, crossed, halfmoveClock, moveNumber);
    }

    private Placement placement(Word word) {
        long[] squaresOf = new long[Pieces.NONE];
        int offset = readRank(word, 0, 7, squaresOf);
        for (int rank = 6; rank >= 0; rank--) {
            if (word.lowerAt(offset) != '/') {
                throw word.error(offset, "expected 8 ranks, found " + (7 - rank));
            }
            offset = readRank(word, offset + 1, rank, squaresOf);
        }
        if (rules instanceof CrazyhouseRules) {
            rules = new CrazyhouseRules(pockets(word, offset), promoted);
        } else if (offset < word.length()) {
            throw word.error(offset, problemAfterLastRank(word, offset));
        }
        return Placement.of(squaresOf);
    }

    private static String problemAfterLastRank(Word word, int offset) {
        if (word.charAt(offset) != '/') {
            return "only Crazyhouse has pockets";
        }
        // Lichess writes the pockets as a ninth rank, which has no empty squares.
        boolean mayBePockets = !Character.isDigit(word.charAt(word.length() - 1));
        return "expected 8 ranks, found more" + (mayBePockets ? "; only Crazyhouse has pockets" : "");
    }

    /** Returns the offset at which the rank ends. */
    private int readRank(Word word, int start, int rank, long[] squaresOf) {
        int file = 0;
        int offset = start;
        for (; offset < word.length() && word.charAt(offset) != '/' && word.charAt(offset) != '['; offset++) {
            char c = word.charAt(offset);
            if (c >= '1' && c <= '8') {
                if (offset > start && word.charAt(offset - 1) <= '8') {
                    throw word.error(offset, "two digits in a row; write their sum");
                }
                file += c - '0';
            } else if (c == '~') {
                if (!(rules instanceof CrazyhouseRules)) {
                    throw word.error(offset, "only Crazyhouse marks promoted pieces");
                }
                if (offset == start || "nbrq".indexOf(word.lowerAt(offset - 1)) < 0) {
                    throw word.error(offset, "only a knight, bishop, rook or queen can be marked as promoted");
                }
                promoted |= 1L << (8 * rank + file - 1);
            } else {
                int piece = Pieces.LETTERS.indexOf(c);
                if (piece < 0) {
                    throw word.error(offset, "expected one of PNBRQK, pnbrqk or 1 to 8, found '" + c + "'");
                }
                squaresOf[piece] |= 1L << (8 * rank + file++);
            }
            if (file > 8) {
                throw word.error(offset, "rank " + (rank + 1) + " has more than 8 squares");
            }
        }
        if (file < 8) {
            throw word.error(offset, "rank " + (rank + 1) + " has " + file + " squares, not 8");
        }
        return offset;
    }

    /** Reads the pockets, if any follow the last rank. Some programs write empty ones as {@code [-]}. */
    private static Pockets pockets(Word word, int start) {
        int end = word.length();
        if (word.lowerAt(start) == '[' && word.charAt(--end) != ']') {
            throw word.error(word.length(), "expected ] after the pockets");
        }
        Pockets pockets = Pockets.EMPTY;
        if (end == start + 2 && word.charAt(start + 1) == '-') {
            return pockets;
        }
        for (int offset = start + 1; offset < end; offset++) {
            int piece = Pieces.LETTERS.indexOf(word.charAt(offset));
            if (piece < 0 || Pieces.type(piece) == MoveCode.KING) {
                throw word.error(offset, "expected a piece for a pocket: one of PNBRQ or pnbrq");
            }
            if (offset - start > Pockets.MOST_PIECES) {
                throw word.error(offset, "the pockets hold at most " + Pockets.MOST_PIECES + " pieces");
            }
            pockets = pockets.plus(Pieces.side(piece), Pieces.type(piece), 1);
        }
        return pockets;
    }

    /** Reads {@code 3+3}, the checks that remain, or {@code +0+0}, those given. Tells whether the word is such a count. */
    private boolean readChecks(Word word) {
        int start = word.lowerAt(0) == '+' ? 1 : 0;
        int plus = start;
        while (Character.isDigit(word.lowerAt(plus))) {
            plus++;
        }
        if (plus == start || word.lowerAt(plus) != '+') {
            return false;
        }
        if (!(rules instanceof ThreeCheckRules)) {
            throw word.error(0, "only Three-check counts checks");
        }
        int white = checkCount(word, start, plus);
        int black = checkCount(word, plus + 1, word.length());
        rules = start == 0
                ? new ThreeCheckRules(white, black)
                : new ThreeCheckRules(ThreeCheckRules.CHECKS - white, ThreeCheckRules.CHECKS - black);
        return true;
    }

    private static int checkCount(Word word, int start, int end) {
        int count = word.lowerAt(start) - '0';
        if (end != start + 1 || count < 0 || count > ThreeCheckRules.CHECKS) {
            throw word.error(start, "expected a number of checks from 0 to 3");
        }
        return count;
    }

    private static int side(Word word) {
        char letter = word.isEmpty() ? 'w' : word.lowerAt(0);
        if (word.length() > 1 || (letter != 'w' && letter != 'b')) {
            throw word.error(0, "expected w or b");
        }
        return letter == 'w' ? Pieces.WHITE : Pieces.BLACK;
    }

    private static CastlingRights castlingRights(Word word, Placement placement, FenDialect dialect) {
        long rooks = 0;
        long standard = 0;
        for (int offset = isNone(word) ? word.length() : 0; offset < word.length(); offset++) {
            char letter = word.lowerAt(offset);
            int side = letter == word.charAt(offset) ? Pieces.BLACK : Pieces.WHITE;
            long rook = 0;
            if (letter >= 'a' && letter <= 'h') {
                rook = CastlingRights.homeRank(side) & Bitboards.FILE_A << (letter - 'a');
            } else if (letter != 'k' && letter != 'q') {
                throw word.error(offset, "expected -, or letters from KQkq, A to H and a to h");
            } else if (dialect == FenDialect.X_FEN) {
                rook = CastlingRights.outermostRook(placement, side, letter == 'k');
            }
            if (rook == 0) {
                rook = CastlingRights.corner(side, letter == 'k');
                standard |= rook;
            }
            if ((rooks & rook) != 0) {
                throw word.error(offset, "this right is given twice");
            }
            rooks |= rook;
        }
        return new CastlingRights(rooks, standard);
    }

    private static long enPassant(Word word) {
        if (isNone(word)) {
            return 0;
        }
        int square = word.squareAt(0);
        word.requireEndAt(2);
        return Bitboards.bit(square);
    }

    private static int counter(Word word) {
        long value = 0;
        for (int offset = 0; offset < word.length(); offset++) {
            int digit = word.charAt(offset) - '0';
            if (digit < 0 || digit > 9) {
                throw word.error(offset, "expected a whole number that is not negative");
            }
            value = Math.min(10 * value + digit, Integer.MAX_VALUE);
        }
        return (int) value;
    }

    private static boolean isNone(Word word) {
        return word.isEmpty() || (word.length() == 1 && DASHES.indexOf(word.charAt(0)) >= 0);
    }
}
