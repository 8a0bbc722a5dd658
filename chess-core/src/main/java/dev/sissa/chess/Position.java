package dev.sissa.chess;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.BoardHash;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.Material;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.Optional;

/**
 * An immutable, playable position of standard chess or Chess960: the six fields of a FEN, and no history.
 *
 * <pre>{@code
 * Position position = Position.initial().apply(Move.parse("e2e4"));
 * System.out.println(position.legalMoves().size());            // => 20
 * System.out.println(position.whyIllegal(Move.parse("a8a6"))); // => Optional[BLOCKED]
 * }</pre>
 *
 * <p>Two laws hold for every position {@code p} and move {@code m}: {@code p.isLegal(m) == p.legalMoves().contains(m)},
 * and {@code Position.fromFen(p.toFen()).equals(p)}. Every method that asks what a move does first checks the move, and
 * throws {@link IllegalMoveException} as {@link #apply} does.
 */
public final class Position implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final Position INITIAL = of(Setup.initial());

    @SuppressWarnings("serial") // a SerialPosition is written instead
    private final Board board;

    private final int halfmoveClock;
    private final int moveNumber;

    /**
     * The code, plus one, of the move that a {@link MoveList} of this position last handed out. Threads may race to
     * write it: whichever wins, it names a legal move.
     */
    private transient int knownLegal;

    Position(Board board, int halfmoveClock, int moveNumber) {
        this.board = board;
        this.halfmoveClock = halfmoveClock;
        this.moveNumber = moveNumber;
    }

    /** Returns the starting position of standard chess. */
    public static Position initial() {
        return INITIAL;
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
        return of(Fen.parse(text));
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
        return PackedPosition.unpack(bytes);
    }

    /**
     * Returns the position of a setup. One that no game can reach is accepted as long as it can be played.
     *
     * @throws InvalidPositionException if any of its problems {@linkplain SetupProblem#preventsPlay() prevents play}
     */
    public static Position of(Setup setup) {
        List<SetupProblem> problems = SetupChecks.preventingPlay(setup);
        if (!problems.isEmpty()) {
            throw new InvalidPositionException(setup, problems);
        }
        Board board =
                setup.placement().toBoard(setup.sideToMove(), setup.castling().rooks(), setup.enPassant());
        return new Position(board, setup.halfmoveClock(), setup.moveNumber());
    }

    /**
     * Returns every legal move. The list's {@code size}, {@code isEmpty} and {@code contains} are answered without
     * listing the moves. Equal positions give the same order, but it may change between releases.
     */
    public List<Move> legalMoves() {
        return new MoveList(this);
    }

    /** Returns the legal moves of the piece on a square; none unless it belongs to the side to move. */
    public List<Move> legalMovesFrom(Square from) {
        return SelectedMoves.from(board, board.orientSquare(from.index()));
    }

    /** Returns the legal moves that capture, en passant included. */
    public List<Move> legalCaptures() {
        return SelectedMoves.captures(board);
    }

    /** Returns the legal moves that promote, to each piece. Those that capture are among {@link #legalCaptures()} too. */
    public List<Move> legalPromotions() {
        return SelectedMoves.promotions(board);
    }

    /**
     * Returns where the piece on a square may be sent before its turn: every square that its pattern reaches on an empty
     * board, a pawn's captures, and castling while the right stands. Check such a move when its turn comes.
     */
    public SquareSet premoveTargets(Square from) {
        return pieceAt(from).map(piece -> Premoves.targets(this, piece, from)).orElse(SquareSet.empty());
    }

    /** Returns the number of legal moves, without allocating. */
    public int legalMoveCount() {
        return MoveCounter.count(board);
    }

    /** Tells whether a move is legal. */
    public boolean isLegal(Move move) {
        return Targets.isLegal(board, board.orientMove(move.code()));
    }

    /** Returns why a move is illegal, or nothing if it is legal. */
    public Optional<IllegalReason> whyIllegal(Move move) {
        return isLegal(move) ? Optional.empty() : Optional.of(MoveDiagnosis.of(board, move));
    }

    /**
     * Returns the position after a move.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    public Position apply(Move move) {
        int code = checked(move);
        int nextClock = board.resetsClock(code) ? 0 : increment(halfmoveClock);
        int nextNumber = nextMoveNumber();
        // With nothing left to compute after "new", the JIT need not zero the object first.
        Board next = board.play(code);
        return new Position(next, nextClock, nextNumber);
    }

    /** Returns the position with the other side to move, as after a null move; nothing if the king is in check. */
    public Optional<Position> passTurn() {
        return isCheck()
                ? Optional.empty()
                : Optional.of(new Position(board.pass(), increment(halfmoveClock), nextMoveNumber()));
    }

    private int nextMoveNumber() {
        return board.blackToMove ? increment(moveNumber) : moveNumber;
    }

    private static int increment(int counter) {
        return counter == Integer.MAX_VALUE ? counter : counter + 1;
    }

    /** The move as the board spells it, once it is known to be legal. */
    private int checked(Move move) {
        int code = board.orientMove(move.code());
        if (move.code() + 1 != knownLegal && !Targets.isLegal(board, code)) {
            throw new IllegalMoveException(this, move, MoveDiagnosis.of(board, move));
        }
        return code;
    }

    /** Returns the move with a code that is legal here, and spares a loop over the moves from proving that again. */
    Move vouchFor(int code) {
        knownLegal = code + 1;
        return Move.ofCode(code);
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
        return board.isCastling(checked(move));
    }

    /** Returns the side toward which a legal move castles, if it does. */
    public Optional<CastlingSide> castlingSide(Move move) {
        return isCastling(move) ? Optional.of(CastlingSide.toward(move.from(), move.to())) : Optional.empty();
    }

    /** Returns the piece that a legal move captures, if it does. */
    public Optional<Piece> capturedPiece(Move move) {
        if (isEnPassant(move)) {
            return Optional.of(Piece.of(sideToMove().opposite(), PieceType.PAWN));
        }
        return isCapture(move) ? pieceAt(move.to()) : Optional.empty();
    }

    /** Tells whether a legal move gives check. */
    public boolean givesCheck(Move move) {
        return Threats.isCheck(board.play(checked(move)));
    }

    /** Tells whether the side to move is in check. */
    public boolean isCheck() {
        return Threats.isCheck(board);
    }

    /** Tells whether the side to move is in check and has no legal move. */
    public boolean isCheckmate() {
        return isCheck() && !MoveCounter.hasMove(board);
    }

    /** Tells whether the side to move has no legal move and is not in check. */
    public boolean isStalemate() {
        return !MoveCounter.hasMove(board) && !isCheck();
    }

    /** Tells whether the material allows no mate: bare kings, one lone minor piece, or only bishops on one colour. */
    public boolean isInsufficientMaterial() {
        return Material.cannotMate(board, board.us) && Material.cannotMate(board, board.them);
    }

    /**
     * Tells whether a side lacks the material to mate, even with its opponent's help. It has a bare king; or a lone
     * knight against nothing but king and queens; or only bishops, while every bishop on the board stands on one colour
     * and no pawn or knight remains.
     */
    public boolean hasInsufficientMaterial(Color color) {
        return Material.cannotMate(board, side(color));
    }

    /** Returns the piece on a square, if there is one. */
    public Optional<Piece> pieceAt(Square square) {
        return Placement.of(board).pieceAt(square);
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
        return SquareSet.ofBits(Placement.of(board).pieces(type));
    }

    /** Returns the squares on which this piece stands. */
    public SquareSet pieces(Piece piece) {
        return pieces(piece.type()).intersection(pieces(piece.color()));
    }

    /** Returns the square of a side's king. */
    public Square king(Color color) {
        return Square.ofIndex(board.orientSquare(Bitboards.first(board.kings() & side(color))));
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
        return SquareSet.ofBits(view.orient(Threats.attackedByThem(view, view.occupied())));
    }

    /** Returns the pieces that give check to the side to move. */
    public SquareSet checkers() {
        return squares(Threats.checkers(board));
    }

    /** Returns the pieces of one side that alone shield their king from an enemy bishop, rook or queen. */
    public SquareSet pinned(Color color) {
        Board view = seenBy(color);
        return SquareSet.ofBits(view.orient(Threats.checkersAndPinned(view, view.ourKing()) & view.us));
    }

    /** Returns the side to move. */
    public Color sideToMove() {
        return board.blackToMove ? Color.BLACK : Color.WHITE;
    }

    /** Returns the squares of the rooks, of both sides, that still have the right to castle. */
    public SquareSet castlingRooks() {
        return squares(board.castlingRooks());
    }

    /** Returns the square of the rook with which a side may still castle on a wing, now or later. */
    public Optional<Square> castlingRook(Color color, CastlingSide side) {
        long beside = side.squaresBeside(king(color));
        return castlingRooks()
                .intersection(pieces(color))
                .intersection(SquareSet.ofBits(beside))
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
     * rights and the legal en passant captures agree. Unlike {@link #equals}, it ignores the counters.
     */
    public boolean isSamePosition(Position other) {
        return board.us == other.board.us && board.normalized().equals(other.board.normalized());
    }

    /**
     * Returns a well-mixed hash for a transposition table, which is equal when {@link #isSamePosition} is true. It may
     * change between releases, so do not store it; {@code Polyglot.key} never changes.
     */
    public long hash64() {
        return BoardHash.ofPosition(board);
    }

    /** Returns a key for hash maps whose equality is {@link #isSamePosition}. */
    public RepetitionKey repetitionKey() {
        return new RepetitionKey(board);
    }

    /** Returns this position without its en passant square, unless the capture is legal, as Lichess spells a FEN. */
    public Position normalized() {
        return new Position(board.normalized(), halfmoveClock, moveNumber);
    }

    /** Returns the position with the colours exchanged and the board turned top to bottom. */
    public Position mirrored() {
        return of(toSetup().mirrored());
    }

    /** Returns this position as a setup, to edit. */
    public Setup toSetup() {
        return new Setup(
                Placement.of(board),
                sideToMove(),
                new CastlingRights(castlingRooks().bits(), 0),
                board.orient(board.enPassant()),
                halfmoveClock,
                moveNumber);
    }

    /**
     * Writes FEN by the 1994 standard, with an en passant square after every double step. Castling rights are written as
     * file letters if any is not of the standard kind.
     */
    public String toFen() {
        return Fen.format(toSetup());
    }

    /** Writes X-FEN, in which {@code KQkq} mean the outermost rooks. */
    public String toXFen() {
        return Fen.formatXFen(toSetup());
    }

    /** Writes Shredder-FEN, in which a file letter names each castling rook. */
    public String toShredderFen() {
        return Fen.formatShredderFen(toSetup());
    }

    /** Returns the packed form, for storing: 28 bytes for the initial position, and fewer with fewer pieces. */
    public byte[] toBytes() {
        return PackedPosition.pack(this);
    }

    Board board() {
        return board;
    }

    /** {@code Bridge} calls this by name. */
    Board standardBoard() {
        return board;
    }

    /** {@code Bridge} calls this by name. */
    static Position standard(Board board, int halfmoveClock, int moveNumber) {
        return new Position(board, halfmoveClock, moveNumber);
    }

    private long side(Color color) {
        return color.equals(sideToMove()) ? board.us : board.them;
    }

    private Board seenBy(Color color) {
        return color.equals(sideToMove()) ? board : board.pass();
    }

    private SquareSet squares(long seenByMover) {
        return SquareSet.ofBits(board.orient(seenByMover));
    }

    /** Tells whether all six FEN fields agree. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Position position
                && halfmoveClock == position.halfmoveClock
                && moveNumber == position.moveNumber
                && board.equals(position.board);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * board.hashCode() + halfmoveClock) + moveNumber;
    }

    /** Returns {@link #toFen()}. */
    @Override
    public String toString() {
        return toFen();
    }

    private Object writeReplace() {
        return new SerialPosition(this);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A Position is read only from its packed form");
    }
}
