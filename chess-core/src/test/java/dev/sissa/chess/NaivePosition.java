package dev.sissa.chess;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rules of movement, square by square and slowly, written from the Laws and sharing nothing with the bitboards. */
record NaivePosition(
        Map<Square, Piece> pieces,
        Color mover,
        Set<Square> castlingRooks,
        Optional<Square> enPassant,
        int clock,
        int number) {

    static NaivePosition of(Position position) {
        Map<Square, Piece> pieces = new HashMap<>();
        for (Square square : Square.values()) {
            position.pieceAt(square).ifPresent(piece -> pieces.put(square, piece));
        }
        return new NaivePosition(
                pieces,
                position.sideToMove(),
                Set.copyOf(position.castlingRooks().stream().toList()),
                position.enPassantSquare(),
                position.halfmoveClock(),
                position.moveNumber());
    }

    /** Every legal move, with the position that it makes. */
    Map<Move, NaivePosition> successors() {
        Map<Move, NaivePosition> successors = new HashMap<>();
        pieces.forEach((from, piece) -> {
            for (Square to : Square.values()) {
                if (piece.color() == mover && canMove(from, to)) {
                    movesBetween(from, to).forEach(move -> successors.put(move, after(move)));
                }
            }
        });
        for (Square rook : castlingRooks) {
            if (pieces.get(rook).color() == mover) {
                addCastling(king(mover), rook, successors);
            }
        }
        successors.values().removeIf(next -> next.isAttacked(next.king(mover), next.mover));
        return successors;
    }

    List<Square> attackers(Square target, Color color) {
        return pieces.keySet().stream()
                .filter(from -> pieces.get(from).color() == color && attacks(from, target))
                .sorted()
                .toList();
    }

    boolean isAttacked(Square target, Color color) {
        return !attackers(target, color).isEmpty();
    }

    Square king(Color color) {
        return pieces.keySet().stream()
                .filter(square -> pieces.get(square) == Piece.of(color, PieceType.KING))
                .findAny()
                .orElseThrow();
    }

    private boolean attacks(Square from, Square to) {
        int across = Math.abs(to.file() - from.file());
        int along = Math.abs(to.rank() - from.rank());
        boolean diagonal = across == along && across > 0;
        boolean straight = (across == 0) != (along == 0);
        return switch (pieces.get(from).type()) {
            case PAWN -> across == 1 && advance(from, to) == 1;
            case KNIGHT -> across * along == 2;
            case BISHOP -> diagonal && isOpen(from, to);
            case ROOK -> straight && isOpen(from, to);
            case QUEEN -> (diagonal || straight) && isOpen(from, to);
            case KING -> Math.max(across, along) == 1;
        };
    }

    private int advance(Square from, Square to) {
        return (to.rank() - from.rank()) * (pieces.get(from).color() == Color.WHITE ? 1 : -1);
    }

    private boolean isOpen(Square from, Square to) {
        return span(from, to).stream()
                .noneMatch(square -> square != from && square != to && pieces.containsKey(square));
    }

    /** Two squares on a line, and those between them. */
    static List<Square> span(Square from, Square to) {
        List<Square> squares = new ArrayList<>(List.of(from));
        for (Square at = from; at != to; squares.add(at)) {
            at = Square.of(
                    at.file() + Integer.signum(to.file() - at.file()),
                    at.rank() + Integer.signum(to.rank() - at.rank()));
        }
        return squares;
    }

    /** Whether the piece moves that way, whatever becomes of its king. */
    boolean canMove(Square from, Square to) {
        if (pieces.containsKey(to)) {
            return pieces.get(to).color() != mover && attacks(from, to);
        }
        if (pieces.get(from).type() != PieceType.PAWN) {
            return attacks(from, to);
        }
        if (from.file() != to.file()) {
            return attacks(from, to) && enPassant.equals(Optional.of(to));
        }
        boolean unmoved = from.rank() == (mover == Color.WHITE ? 1 : 6);
        return advance(from, to) == 1 || (advance(from, to) == 2 && unmoved && isOpen(from, to));
    }

    private List<Move> movesBetween(Square from, Square to) {
        if (pieces.get(from).type() != PieceType.PAWN || (to.rank() != 0 && to.rank() != 7)) {
            return List.of(Move.of(from, to));
        }
        return List.of(PieceType.KNIGHT, PieceType.BISHOP, PieceType.ROOK, PieceType.QUEEN).stream()
                .map(type -> Move.of(from, to, type))
                .toList();
    }

    NaivePosition after(Move move) {
        Square from = move.from();
        Square to = move.to();
        Map<Square, Piece> next = new HashMap<>(pieces);
        PieceType type = next.remove(from).type();
        next.put(to, Piece.of(mover, move.promotion().orElse(type)));
        boolean pawn = type == PieceType.PAWN;
        if (pawn && enPassant.equals(Optional.of(to))) {
            next.remove(Square.of(to.file(), from.rank()));
        }
        Set<Square> rights = type == PieceType.KING ? opponentsRights() : new HashSet<>(castlingRooks);
        rights.remove(from);
        rights.remove(to);
        Optional<Square> crossed =
                pawn && advance(from, to) == 2 ? Optional.of(span(from, to).get(1)) : Optional.empty();
        return handOver(next, rights, crossed, pawn || pieces.containsKey(to) ? 0 : clock + 1);
    }

    private void addCastling(Square king, Square rook, Map<Move, NaivePosition> successors) {
        boolean kingside = rook.file() > king.file();
        Square kingTo = Square.of(kingside ? 6 : 2, king.rank());
        Square rookTo = Square.of(kingside ? 5 : 3, king.rank());
        Map<Square, Piece> next = new HashMap<>(pieces);
        next.remove(king);
        next.remove(rook);
        if (span(king, kingTo).stream()
                        .anyMatch(square -> next.containsKey(square) || isAttacked(square, mover.opposite()))
                || span(rook, rookTo).stream().anyMatch(next::containsKey)) {
            return;
        }
        next.put(kingTo, pieces.get(king));
        next.put(rookTo, pieces.get(rook));
        boolean standard = king.file() == 4 && (rook.file() == 0 || rook.file() == 7);
        successors.put(
                Move.of(king, standard ? kingTo : rook),
                handOver(next, opponentsRights(), Optional.empty(), clock + 1));
    }

    Set<Square> opponentsRights() {
        Set<Square> rights = new HashSet<>(castlingRooks);
        rights.removeIf(rook -> pieces.get(rook).color() == mover);
        return rights;
    }

    NaivePosition handOver(Map<Square, Piece> next, Set<Square> rights, Optional<Square> crossed, int nextClock) {
        return new NaivePosition(
                next, mover.opposite(), rights, crossed, nextClock, mover == Color.BLACK ? number + 1 : number);
    }
}
