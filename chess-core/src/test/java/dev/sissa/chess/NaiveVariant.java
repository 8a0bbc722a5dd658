package dev.sissa.chess;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules of the variants, square by square and slowly, sharing nothing with the bitboards. */
record NaiveVariant(
        Variant variant,
        NaivePosition board,
        List<Piece> pockets,
        Set<Square> promoted,
        Map<Color, Integer> checksLeft) {
    private static final Set<Square> HILL = Set.of(Square.D4, Square.E4, Square.D5, Square.E5);

    NaiveVariant {
        pockets = pockets.stream().sorted().toList();
    }

    static NaiveVariant of(Position position) {
        List<Piece> pockets = new ArrayList<>();
        Map<Color, Integer> checksLeft = new EnumMap<>(Color.class);
        for (Color color : Color.values()) {
            position.pocket(color).forEach(type -> pockets.add(Piece.of(color, type)));
            position.remainingChecks(color).ifPresent(checks -> checksLeft.put(color, checks));
        }
        Set<Square> promoted = Set.copyOf(position.toSetup().promoted().stream().toList());
        return new NaiveVariant(position.variant(), NaivePosition.of(position), pockets, promoted, checksLeft);
    }

    /** Every legal move, with the position that it makes. */
    Map<Move, NaiveVariant> successors() {
        return variantWinners().isEmpty() ? successorsIfPlayGoesOn() : Map.of();
    }

    /** Who has won by a rule of the variant's own. Both have, in a drawn race. */
    List<Color> variantWinners() {
        return Stream.of(Color.values()).filter(this::hasWon).toList();
    }

    private boolean hasWon(Color color) {
        return switch (variant) {
            case ATOMIC -> kings(color.opposite()).isEmpty();
            case ANTICHESS ->
                squares(color).isEmpty()
                        || (color == mover()
                                && !squares(color.opposite()).isEmpty()
                                && successorsIfPlayGoesOn().isEmpty());
            case HORDE -> squares(color.opposite()).isEmpty();
            case KING_OF_THE_HILL -> HILL.contains(board.king(color));
            case THREE_CHECK -> checksLeft.get(color) == 0;
            case RACING_KINGS -> hasArrived(color) && !(color == Color.WHITE && blackCanFollow());
            default -> false;
        };
    }

    private boolean hasArrived(Color color) {
        return board.king(color).rank() == 7;
    }

    private boolean blackCanFollow() {
        return mover() == Color.BLACK
                && !hasArrived(Color.BLACK)
                && successorsIfPlayGoesOn().values().stream().anyMatch(next -> next.hasArrived(Color.BLACK));
    }

    boolean isCheck(Color color) {
        return variant != Variant.ANTICHESS && kings(color).stream().anyMatch(king -> isUnsafe(board, king, color));
    }

    private boolean isUnsafe(NaivePosition on, Square square, Color color) {
        List<Square> attackers = on.attackers(square, color.opposite());
        boolean sheltered = kings(color.opposite()).stream().allMatch(attackers::contains);
        return !attackers.isEmpty() && !(variant == Variant.ATOMIC && sheltered);
    }

    private Map<Move, NaiveVariant> successorsIfPlayGoesOn() {
        Map<Move, NaiveVariant> successors = new HashMap<>();
        for (Square to : Square.values()) {
            for (Square from : squares(mover())) {
                if (canMove(from, to)) {
                    movesBetween(from, to).forEach(move -> successors.put(move, after(move)));
                }
            }
            addDrops(to, successors);
        }
        board.castlingRooks().stream()
                .filter(squares(mover())::contains)
                .forEach(rook -> addCastling(rook, successors));
        if (variant == Variant.ANTICHESS && successors.values().stream().anyMatch(this::isAfterCapture)) {
            successors.values().removeIf(next -> !isAfterCapture(next));
        }
        successors
                .values()
                .removeIf(next -> next.isCheck(mover())
                        || (variant == Variant.ATOMIC && next.kings(mover()).isEmpty())
                        || (variant == Variant.RACING_KINGS && next.isCheck(next.mover())));
        successors.replaceAll((move, next) -> next.withCheckCounted());
        return successors;
    }

    boolean isAfterCapture(NaiveVariant next) {
        return next.squares(next.mover()).size() < squares(next.mover()).size();
    }

    boolean canMove(Square from, Square to) {
        boolean stepsTwiceFromFirstRank = board.pieces().get(from) == Piece.WHITE_PAWN
                && from.rank() == 0
                && to == Square.of(from.file(), 2)
                && board.canMove(from, Square.of(from.file(), 1))
                && !board.pieces().containsKey(to);
        return stepsTwiceFromFirstRank || board.canMove(from, to);
    }

    private List<Move> movesBetween(Square from, Square to) {
        if (board.pieces().get(from).type() != PieceType.PAWN || to.rank() % 7 != 0) {
            return List.of(Move.of(from, to));
        }
        return Stream.of(PieceType.values())
                .filter(type -> type != PieceType.PAWN && (type != PieceType.KING || variant == Variant.ANTICHESS))
                .map(type -> Move.of(from, to, type))
                .toList();
    }

    private NaiveVariant after(Move move) {
        NaivePosition moved = board.after(move);
        Map<Square, Piece> pieces = new HashMap<>(moved.pieces());
        Set<Square> rights = new HashSet<>(moved.castlingRooks());
        boolean captures = pieces.size() < board.pieces().size();
        if (variant == Variant.ATOMIC && captures) {
            pieces.entrySet()
                    .removeIf(piece -> piece.getKey() == move.to()
                            || (piece.getValue().type() != PieceType.PAWN && areNeighbours(piece.getKey(), move.to())));
            rights.removeIf(rook -> !pieces.containsKey(rook)
                    || !pieces.containsValue(Piece.of(pieces.get(rook).color(), PieceType.KING)));
        }
        List<Piece> held = new ArrayList<>(pockets);
        Set<Square> marked = new HashSet<>(promoted);
        if (variant == Variant.CRAZYHOUSE) {
            if (captures) {
                boolean pawn = marked.remove(move.to()) || !board.pieces().containsKey(move.to());
                held.add(Piece.of(
                        mover(),
                        pawn ? PieceType.PAWN : board.pieces().get(move.to()).type()));
            }
            if (marked.remove(move.from()) || move.promotion().isPresent()) {
                marked.add(move.to());
            }
        }
        Optional<Square> crossed = moved.enPassant().filter(square -> square.rank() != 1);
        return new NaiveVariant(
                variant, board.handOver(pieces, rights, crossed, moved.clock()), held, marked, checksLeft);
    }

    private static boolean areNeighbours(Square one, Square other) {
        return Math.abs(one.file() - other.file()) <= 1 && Math.abs(one.rank() - other.rank()) <= 1;
    }

    private void addDrops(Square to, Map<Move, NaiveVariant> successors) {
        for (Piece piece : Set.copyOf(pockets)) {
            boolean pawn = piece.type() == PieceType.PAWN;
            if (piece.color() == mover() && !board.pieces().containsKey(to) && !(pawn && to.rank() % 7 == 0)) {
                Map<Square, Piece> pieces = new HashMap<>(board.pieces());
                pieces.put(to, piece);
                List<Piece> held = new ArrayList<>(pockets);
                held.remove(piece);
                NaivePosition next =
                        board.handOver(pieces, board.castlingRooks(), Optional.empty(), pawn ? 0 : board.clock() + 1);
                successors.put(
                        Move.drop(piece.type(), to), new NaiveVariant(variant, next, held, promoted, checksLeft));
            }
        }
    }

    private void addCastling(Square rook, Map<Move, NaiveVariant> successors) {
        Square king = board.king(mover());
        Square kingTo = Square.of(rook.file() > king.file() ? 6 : 2, king.rank());
        Square rookTo = Square.of(rook.file() > king.file() ? 5 : 3, king.rank());
        Map<Square, Piece> pieces = new HashMap<>(board.pieces());
        pieces.remove(king);
        NaivePosition kingLifted = board.handOver(Map.copyOf(pieces), Set.of(), Optional.empty(), 0);
        pieces.remove(rook);
        List<Square> path = NaivePosition.span(king, kingTo);
        if (Stream.concat(path.stream(), NaivePosition.span(rook, rookTo).stream())
                        .anyMatch(pieces::containsKey)
                || path.stream()
                        .anyMatch(square ->
                                (square == king || square != kingTo) && isUnsafe(kingLifted, square, mover()))) {
            return;
        }
        pieces.put(kingTo, board.pieces().get(king));
        pieces.put(rookTo, board.pieces().get(rook));
        Set<Square> marked = new HashSet<>(promoted);
        if (marked.remove(rook)) {
            marked.add(rookTo);
        }
        NaivePosition next = board.handOver(pieces, board.opponentsRights(), Optional.empty(), board.clock() + 1);
        boolean standard = king.file() == 4 && rook.file() % 7 == 0;
        successors.put(
                Move.of(king, standard ? kingTo : rook), new NaiveVariant(variant, next, pockets, marked, checksLeft));
    }

    private NaiveVariant withCheckCounted() {
        Map<Color, Integer> left = new HashMap<>(checksLeft);
        left.computeIfPresent(mover().opposite(), (color, checks) -> isCheck(mover()) ? checks - 1 : checks);
        return new NaiveVariant(variant, board, pockets, promoted, left);
    }

    Color mover() {
        return board.mover();
    }

    private List<Square> squares(Color color) {
        return board.pieces().keySet().stream()
                .filter(square -> board.pieces().get(square).color() == color)
                .toList();
    }

    private List<Square> kings(Color color) {
        return squares(color).stream()
                .filter(square -> board.pieces().get(square).type() == PieceType.KING)
                .toList();
    }
}
