package dev.sissa.chess;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.codec.FenDialect;
import dev.sissa.chess.codec.FenWriter;
import dev.sissa.chess.codec.Fields;
import dev.sissa.chess.codec.PackedPosition;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.BoardHash;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;
import dev.sissa.chess.packing.ByteReader;
import dev.sissa.chess.secrets.Secrets;
import dev.sissa.chess.variant.VariantRules;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * An immutable, playable position of standard chess, Chess960 or a {@link Variant}: the fields of a FEN, and no history.
 *
 * <pre>{@code
 * Position position = Position.initial().apply(Move.parse("e2e4"));
 * System.out.println(position.legalMoves().size());            // => 20
 * System.out.println(position.whyIllegal(Move.parse("a8a6"))); // => Optional[BLOCKED]
 * }</pre>
 *
 * <p>Two things are true for every position {@code p} and move {@code m}: {@code p.isLegal(m) == p.legalMoves().contains(m)},
 * and {@code Position.fromFen(p.variant(), p.toFen()).equals(p)}. Every method that asks what a move does first checks
 * the move, and throws {@link IllegalMoveException} as {@link #apply} does.
 */
public final class Position implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final char SEVERAL_THREADS = Character.MAX_VALUE;
    private static final Position INITIAL = chess960(StartingArrays.STANDARD);

    static {
        Secrets.SHARED.set(new RootSecrets());
    }

    @SuppressWarnings("serial") // a SerialPosition is written instead
    private final Board board;

    /** Null in standard chess, whose hot paths then pay for one test and no virtual call. */
    @SuppressWarnings("serial")
    private final @Nullable VariantRules variantRules;

    private final int halfmoveClock;
    private final int moveNumber;

    /**
     * The code, plus one, of the move that a list of this position last handed out. Threads may race to write it:
     * whichever wins, it names a legal move.
     */
    private transient char knownLegal;

    /** The low bits of the id of the one thread that has listed the moves; 0 for none, or {@link #SEVERAL_THREADS}. */
    private transient char lister;

    private Position(Board board, @Nullable VariantRules variantRules, int halfmoveClock, int moveNumber) {
        this.board = board;
        this.variantRules = variantRules;
        this.halfmoveClock = halfmoveClock;
        this.moveNumber = moveNumber;
    }

    /** Returns the starting position of standard chess. */
    public static Position initial() {
        return INITIAL;
    }

    /** Returns the starting position of a variant. */
    public static Position initial(Variant variant) {
        return variant == Variant.STANDARD
                ? INITIAL
                : fromFen(variant, variant.rules().startFen());
    }

    /**
     * Returns a starting position of Chess960 by its standard number. Number 518 is {@link #initial()}.
     *
     * @throws IllegalArgumentException unless the number is from 0 to 959
     */
    public static Position chess960(int number) {
        return of(StartingArrays.chess960(number));
    }

    /**
     * Reads FEN or Shredder-FEN, as {@link Fen#parse} does.
     *
     * @throws NotationException if the text cannot be read
     * @throws InvalidPositionException if the position cannot be played
     */
    public static Position fromFen(String text) {
        return fromFen(Variant.STANDARD, text);
    }

    /**
     * Reads the FEN of a position of a variant, with its pockets or check counts.
     *
     * @throws NotationException if the text cannot be read
     * @throws InvalidPositionException if the position cannot be played in that variant
     */
    public static Position fromFen(Variant variant, String text) {
        return of(Fen.read(variant, text));
    }

    /**
     * Reads a FEN, which may follow a {@linkplain Variant#parse variant's name} and a colon, as in {@code atomic:8/8/...}.
     * After {@code chess960:} or {@code fromPosition:} it is read as X-FEN. This is the text that {@link #toString()} writes
     * and JSON holds, and the method by which Spring and JAX-RS bind a request's parameter.
     *
     * @throws NotationException if the text cannot be read
     * @throws InvalidPositionException if the position cannot be played
     */
    @JsonCreator
    public static Position valueOf(String text) {
        return of(VariantFen.parse(text));
    }

    /**
     * Reads X-FEN, in which {@code KQkq} mean the outermost rooks, as {@link Fen#parseXFen} does.
     *
     * @throws NotationException if the text cannot be read
     * @throws InvalidPositionException if the position cannot be played
     */
    public static Position fromXFen(String text) {
        return of(Fen.parseXFen(text));
    }

    /**
     * Reads what {@link #toBytes()} wrote, in this release or an earlier one.
     *
     * @throws PackedFormException if the bytes are not the packed form of a playable position
     */
    public static Position fromBytes(byte[] bytes) {
        ByteReader in = new ByteReader(bytes, problem -> new PackedFormException("position", problem));
        return PackedPosition.unpack(in, Position::ofUnpacked);
    }

    private static Position ofUnpacked(Fields fields) {
        try {
            return of(fields);
        } catch (InvalidPositionException unplayable) {
            throw new PackedFormException("position", new Setup(fields) + " is unplayable: " + unplayable.problems());
        }
    }

    /**
     * Returns the position of a setup. One that no game can reach is accepted as long as it can be played, because
     * composed problems and test suites have such positions.
     *
     * @throws InvalidPositionException if any of its problems {@linkplain SetupProblem#preventsPlay() prevents play}
     */
    public static Position of(Setup setup) {
        return of(setup.fields());
    }

    private static Position of(Fields fields) {
        Board board = fields.toBoard();
        List<SetupProblem> problems = SetupChecks.preventingPlay(fields, board);
        if (!problems.isEmpty()) {
            throw new InvalidPositionException(new Setup(fields), problems);
        }
        return of(board, fields.rules(), fields.halfmoveClock(), fields.moveNumber());
    }

    static Position of(Board board, VariantRules rules, int halfmoveClock, int moveNumber) {
        return new Position(board, rules.isStandard() ? null : rules, halfmoveClock, moveNumber);
    }

    /** Returns the variant whose rules this position follows. */
    public Variant variant() {
        return variantRules == null ? Variant.STANDARD : Variant.of(variantRules);
    }

    /**
     * Returns every legal move. The list's {@code size}, {@code isEmpty} and {@code contains} are answered without
     * listing the moves. Equal positions give the same order, but it may change between releases.
     */
    public List<Move> legalMoves() {
        return new MoveList(this);
    }

    /** Returns the legal moves whose {@link Move#from()} is a square: those of the piece there, or the drops onto it. */
    public List<Move> legalMovesFrom(Square from) {
        return ListedMoves.from(this, board.orientSquare(from.index()));
    }

    /** Returns the legal moves that capture, en passant included. */
    public List<Move> legalCaptures() {
        return ListedMoves.captures(this);
    }

    /** Returns the legal moves that promote, to each piece. Those that capture are among {@link #legalCaptures()} too. */
    public List<Move> legalPromotions() {
        return ListedMoves.promotions(this);
    }

    /**
     * Returns where the piece on a square may be sent before its turn: every square that its pattern reaches on an empty
     * board, a pawn's captures, and castling while the right stands. Check such a move when its turn comes.
     */
    public SquareSet premoveTargets(Square from) {
        return pieceAt(from)
                .map(piece -> Destinations.premoves(this, piece, from))
                .orElse(SquareSet.empty());
    }

    /**
     * As {@link #findMove(Square, Square, PieceType)}, where a pawn promotes to a queen. To let the player choose, open
     * a dialog when the move that is found has a {@link Move#promotion()}.
     */
    public Optional<Move> findMove(Square from, Square to) {
        return findMove(from, to, PieceType.QUEEN);
    }

    /**
     * Returns the legal move that a player means by dragging a piece from one square to another, if there is one. The
     * promotion piece is ignored unless the move promotes. The king castles when it is dropped on its rook, or on the square
     * where castling puts it if that is more than a step away.
     */
    public Optional<Move> findMove(Square from, Square to, PieceType promotion) {
        return Destinations.meantByDrag(this, from, to, promotion);
    }

    /** Returns the number of legal moves, without listing them. */
    public int legalMoveCount() {
        return variantRules == null ? MoveCounter.count(board) : variantRules.count(board);
    }

    boolean hasLegalMove() {
        return variantRules == null ? MoveCounter.hasMove(board) : variantRules.hasMove(board);
    }

    /** Tells whether a move is legal. */
    public boolean isLegal(Move move) {
        int code = board.orientMove(move.code());
        return variantRules == null ? Targets.isLegal(board, code) : variantRules.isLegal(board, code);
    }

    /** Returns why a move is illegal, or nothing if it is legal. */
    public Optional<IllegalReason> whyIllegal(Move move) {
        return isLegal(move) ? Optional.empty() : Optional.of(MoveDiagnosis.of(rules(), board, move));
    }

    /**
     * Returns the position after a move.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    @CheckReturnValue
    public Position apply(Move move) {
        int code = checked(move);
        if (variantRules != null) {
            return applyInVariant(variantRules, code);
        }
        int nextClock = increment(halfmoveClock) & board.clockMask(code);
        int nextNumber = nextMoveNumber();
        // With nothing left to compute after "new", the JIT need not zero the object first.
        Board next = board.play(code);
        return new Position(next, null, nextClock, nextNumber);
    }

    private Position applyInVariant(VariantRules rules, int code) {
        boolean resetsClock =
                MoveCode.isDrop(code) ? MoveCode.droppedPiece(code) == MoveCode.PAWN : board.resetsClock(code);
        Board next = rules.play(board, code);
        return new Position(
                next, rules.after(board, code, next), resetsClock ? 0 : increment(halfmoveClock), nextMoveNumber());
    }

    /** Returns the position with the other side to move, as after a null move; nothing in check or after a variant's end. */
    @CheckReturnValue
    public Optional<Position> passTurn() {
        return isCheck() || isVariantEnd()
                ? Optional.empty()
                : Optional.of(new Position(board.pass(), variantRules, increment(halfmoveClock), nextMoveNumber()));
    }

    private int nextMoveNumber() {
        return board.blackToMove ? increment(moveNumber) : moveNumber;
    }

    private static int increment(int counter) {
        return counter == Integer.MAX_VALUE ? counter : counter + 1;
    }

    /** The move as the board spells it, once it is known to be legal. */
    int checked(Move move) {
        int code = board.orientMove(move.code());
        int known = knownLegal - 1;
        if (code == known) {
            // Returning the remembered twin lets the processor go on before the move has been fetched from memory.
            return known;
        }
        if (!isLegal(move)) {
            throw new IllegalMoveException(this, move, MoveDiagnosis.of(rules(), board, move));
        }
        return code;
    }

    /** Returns the move with a code that is legal here, and spares a loop over the moves from proving that again. */
    Move vouchFor(int code) {
        knownLegal = (char) (code + 1);
        return Move.ofCode(board.orientMove(code));
    }

    /**
     * Returns the position that a new list should vouch in. Once a second thread has listed the moves, that is a private
     * copy, because threads that write to one object slow each other down. A race here can only cost time.
     */
    Position forListing() {
        char thread = (char) Thread.currentThread().getId();
        if (lister == 0) {
            lister = thread;
        }
        if (lister == thread) {
            return this;
        }
        if (lister != SEVERAL_THREADS) {
            lister = SEVERAL_THREADS;
        }
        return new Position(board, variantRules, halfmoveClock, moveNumber);
    }

    /** Tells whether a legal move captures, en passant included. */
    public boolean isCapture(Move move) {
        return board.isCapture(checked(move));
    }

    /** Tells whether a legal move captures en passant. */
    public boolean isEnPassant(Move move) {
        return board.isEnPassant(checked(move));
    }

    /** Tells whether a legal move castles. */
    public boolean isCastling(Move move) {
        int code = checked(move);
        return !MoveCode.isDrop(code) && board.isCastling(code);
    }

    /** Returns the side toward which a legal move castles, if it does. */
    public Optional<CastlingSide> castlingSide(Move move) {
        return isCastling(move) ? Optional.of(CastlingSide.toward(move.from(), move.to())) : Optional.empty();
    }

    /** Returns the piece that a legal move captures, if it does. */
    public Optional<Piece> capturedPiece(Move move) {
        return Piece.ofNumber(board.captured(checked(move)));
    }

    /**
     * Returns what a legal move does on the board: one change for each piece that moves, appears or disappears. Those that
     * disappear come first.
     */
    public List<PieceChange> changes(Move move) {
        return PieceChange.of(this, move);
    }

    /** Tells whether a legal move gives check. */
    public boolean givesCheck(Move move) {
        return variantRules == null
                ? Threats.givesCheck(board, checked(move))
                : apply(move).isCheck();
    }

    /** Tells whether the side to move is in check. */
    public boolean isCheck() {
        return variantRules == null ? Threats.isCheck(board) : variantRules.checkers(board) != 0;
    }

    /** Tells whether the side to move is in check and has no legal move, and no {@linkplain #isVariantEnd() variant end} came first. */
    public boolean isCheckmate() {
        return isCheck() && !hasLegalMove() && !isVariantEnd();
    }

    /** Tells whether the side to move has no legal move and is not in check, and no {@linkplain #isVariantEnd() variant end} came first. */
    public boolean isStalemate() {
        return !hasLegalMove() && !isCheck() && !isVariantEnd();
    }

    /**
     * Tells whether a rule of the variant's own has ended the game, such as an exploded king or a third check. Such a
     * position has no legal moves. It has a {@link #winner()}, unless both kings have arrived in Racing Kings.
     */
    public boolean isVariantEnd() {
        return variantRules != null && variantRules.end(board) != VariantRules.End.NONE;
    }

    /** Returns the side that has won on the board, by checkmate or by a rule of the variant's own. */
    public Optional<Color> winner() {
        return switch (rules().end(board)) {
            case WON -> Optional.of(sideToMove());
            case LOST -> Optional.of(sideToMove().opposite());
            case DRAWN -> Optional.empty();
            case NONE -> isCheckmate() ? Optional.of(sideToMove().opposite()) : Optional.empty();
        };
    }

    /**
     * Tells whether neither side has the material to win. In standard chess that is bare kings, one lone minor piece, or
     * only bishops on one colour.
     */
    public boolean isInsufficientMaterial() {
        return rules().cannotWin(board, board.us) && rules().cannotWin(board, board.them);
    }

    /**
     * Tells whether a side lacks the material to win, even with its opponent's help. In standard chess it has a bare
     * king; or a lone knight against nothing but king and queens; or only bishops, while every bishop on the board stands
     * on one colour and no pawn or knight remains.
     */
    public boolean hasInsufficientMaterial(Color color) {
        return rules().cannotWin(board, side(color));
    }

    /** Returns the piece on a square, if there is one. */
    public Optional<Piece> pieceAt(Square square) {
        return Piece.ofNumber(board.pieceAt(board.orientSquare(square.index())));
    }

    /** Returns the squares on which any piece stands. */
    public SquareSet occupied() {
        return squares(board.occupied());
    }

    /** Returns the squares of one side's pieces. */
    public SquareSet pieces(Color color) {
        return squares(side(color));
    }

    /** Returns the squares of both sides' pieces of one type. */
    public SquareSet pieces(PieceType type) {
        return squares(board.ofUnpredictableType(type.ordinal()));
    }

    /** Returns the squares on which this piece stands. */
    public SquareSet pieces(Piece piece) {
        return squares(board.ofType(piece.type().ordinal()) & side(piece.color()));
    }

    /**
     * Returns the square of a side's king.
     *
     * @throws IllegalStateException if the side has none or several, as it can in Antichess, Atomic and Horde
     */
    public Square king(Color color) {
        long kings = board.kings() & side(color);
        if (Long.bitCount(kings) != 1) {
            throw new IllegalStateException(color.title() + " has " + Long.bitCount(kings) + " kings in " + this);
        }
        return Square.ofIndex(board.orientSquare(Bitboards.first(kings)));
    }

    /** Returns the pieces in a player's pocket, from queens to pawns. It is empty outside Crazyhouse. */
    public List<PieceType> pocket(Color color) {
        return Setup.pocket(rules(), color);
    }

    /** Returns how many more checks a player must give to win, if the variant is Three-check. */
    public OptionalInt remainingChecks(Color color) {
        return Setup.remainingChecks(rules(), color);
    }

    /** Returns the pieces of one side that attack or defend a square, pinned or not. */
    public SquareSet attackers(Square square, Color color) {
        return squares(Threats.attackers(board, board.orientSquare(square.index()), board.occupied()) & side(color));
    }

    /**
     * Returns the {@link #attackers(Square, Color)} if only these squares were occupied: other pieces neither attack nor
     * block. A static exchange takes each captor out of the set, and so finds the sliders behind it.
     */
    public SquareSet attackers(Square square, Color color, SquareSet occupied) {
        long present = board.orient(occupied.bits());
        return squares(Threats.attackers(board, board.orientSquare(square.index()), present) & side(color) & present);
    }

    /** Returns the squares that the piece on a square attacks or defends; none if the square is empty. */
    public SquareSet attacksFrom(Square square) {
        return pieceAt(square).map(piece -> piece.attacks(square, occupied())).orElse(SquareSet.empty());
    }

    /** Returns every square that a side attacks or defends. */
    public SquareSet attackedBy(Color color) {
        Board view = seenBy(color.opposite());
        long byKings = Attacks.ofKings(view.them & view.kings()); // Antichess may have several
        return SquareSet.ofBits(view.orient(Threats.attackedByThem(view, view.occupied()) | byKings));
    }

    /** Returns the pieces that give check to the side to move. */
    public SquareSet checkers() {
        return squares(rules().checkers(board));
    }

    /** Returns the pieces of one side that alone shield their king from an enemy bishop, rook or queen. */
    public SquareSet pinned(Color color) {
        Board view = seenBy(color);
        return SquareSet.ofBits(view.orient(rules().checkersAndPinned(view) & view.us));
    }

    /** Returns the side to move. */
    public Color sideToMove() {
        return Color.of(board.sideToMove());
    }

    /** Returns the squares of the rooks, of both sides, that still have the right to castle. */
    public SquareSet castlingRooks() {
        return squares(board.castlingRooks());
    }

    /**
     * Tells whether a castling right needs the rules of Chess960, because its king is not on the e-file or its rook not in
     * a corner. A position without such a right plays as standard chess, however its game began.
     */
    public boolean isChess960() {
        return !fields().castling().areAllStandard();
    }

    /** Returns the square of the rook with which a side may still castle on a wing, now or later. */
    public Optional<Square> castlingRook(Color color, CastlingSide side) {
        SquareSet rooks = castlingRooks().intersection(pieces(color));
        return rooks.isEmpty()
                ? Optional.empty()
                : rooks.intersection(
                                SquareSet.ofBits(side.squaresBeside(king(color).bit())))
                        .first();
    }

    /** Returns the move that spells castling for the side to move, if it has that right. It may be illegal just now. */
    public Optional<Move> castlingMove(CastlingSide side) {
        int king = board.ourKing();
        return castlingRook(sideToMove(), side)
                .map(rook -> Move.ofCode(board.orientMove(MoveCode.of(king, Castling.target(king, rook.file())))));
    }

    /** Returns the square that a pawn has just stepped over, whether or not it can be captured there. */
    public Optional<Square> enPassantSquare() {
        return squares(board.enPassant()).first();
    }

    /** Returns the number of plies since the last capture or pawn move. */
    public int halfmoveClock() {
        return halfmoveClock;
    }

    /** Returns the number of the move, which starts at 1 and rises after Black's turn. */
    public int moveNumber() {
        return moveNumber;
    }

    /**
     * Tells whether the repetition rule counts two positions as the same: the side to move, the pieces, the castling
     * rights and the legal en passant captures agree, as do the variant and its pockets, promoted pieces and remaining checks.
     * Unlike {@link #equals}, it ignores the halfmove clock and the move number.
     */
    public boolean isSamePosition(Position other) {
        return board.us == other.board.us
                && Objects.equals(variantRules, other.variantRules)
                && normalizedBoard().equals(other.normalizedBoard());
    }

    /**
     * Returns a well-mixed hash for a transposition table, which is equal when {@link #isSamePosition} is true. It may
     * change between releases, so do not store it; {@code Polyglot.key} never changes.
     */
    public long hash64() {
        return variantRules == null
                ? BoardHash.ofPosition(board)
                : normalizedBoard().hash(variantRules.hash());
    }

    /** Returns a key for hash maps whose equality is {@link #isSamePosition}. */
    public RepetitionKey repetitionKey() {
        return new RepetitionKey(normalizedBoard(), rules());
    }

    /** Returns this position without its en passant square, unless the capture is legal, as Lichess spells a FEN. */
    @CheckReturnValue
    public Position normalized() {
        return new Position(normalizedBoard(), variantRules, halfmoveClock, moveNumber);
    }

    private Board normalizedBoard() {
        return variantRules == null ? board.normalized() : variantRules.normalized(board);
    }

    /**
     * Returns the position with the colours exchanged and the board turned top to bottom.
     *
     * @throws IllegalStateException in Horde and Racing Kings, whose rules differ for the two sides
     */
    @CheckReturnValue
    public Position mirrored() {
        if (variant() == Variant.HORDE || variant() == Variant.RACING_KINGS) {
            throw new IllegalStateException("The two sides of " + variant().title() + " cannot be exchanged");
        }
        return of(toSetup().mirrored());
    }

    /** Returns this position as a setup, to edit. */
    public Setup toSetup() {
        return new Setup(fields());
    }

    private Fields fields() {
        return Fields.of(rules(), board, halfmoveClock, moveNumber);
    }

    /**
     * Writes FEN by the 1994 standard, with an en passant square after every double step. Castling rights are written as
     * file letters if any is not of the standard kind.
     */
    public String toFen() {
        return FenWriter.write(fields(), FenDialect.STANDARD);
    }

    /** Writes X-FEN, in which {@code KQkq} mean the outermost rooks. */
    public String toXFen() {
        return FenWriter.write(fields(), FenDialect.X_FEN);
    }

    /** Writes Shredder-FEN, in which a file letter names each castling rook. */
    public String toShredderFen() {
        return FenWriter.write(fields(), FenDialect.SHREDDER);
    }

    /**
     * Returns the packed form, for storing: 28 bytes for the initial position, and fewer with fewer pieces. In standard
     * chess it takes at most 32 while both counters are below 2,097,152.
     */
    public byte[] toBytes() {
        return PackedPosition.pack(fields());
    }

    Board board() {
        return board;
    }

    Board standardBoard() {
        if (variantRules != null) {
            throw new IllegalArgumentException(
                    "This works only for standard chess, not for " + variant().title());
        }
        return board;
    }

    boolean isStandard() {
        return variantRules == null;
    }

    VariantRules rules() {
        return variantRules == null ? VariantRules.STANDARD : variantRules;
    }

    private long side(Color color) {
        return color.ordinal() == board.sideToMove() ? board.us : board.them;
    }

    private Board seenBy(Color color) {
        return color.ordinal() == board.sideToMove() ? board : board.pass();
    }

    private SquareSet squares(long seenByMover) {
        return SquareSet.ofBits(board.orient(seenByMover));
    }

    /** Tells whether the variant and all FEN fields agree. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Position position
                && halfmoveClock == position.halfmoveClock
                && moveNumber == position.moveNumber
                && board.equals(position.board)
                && Objects.equals(variantRules, position.variantRules);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * (board.hashCode() ^ Objects.hashCode(variantRules)) + halfmoveClock) + moveNumber;
    }

    /** Returns what {@link #valueOf} reads: the FEN, which in a variant follows its key and a colon. */
    @Override
    @JsonValue
    public String toString() {
        return VariantFen.format(variant(), toFen());
    }

    private Object writeReplace() {
        return new SerialPosition(this);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A Position is read only from its packed form");
    }
}
