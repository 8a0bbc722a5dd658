package dev.sissa.chess.notation;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes one descriptive move, by trying its forms from the shortest on. */
final class DescriptiveWriter {
    private final Position position;
    private final Move move;
    private final DescriptiveNames names;

    /** One way to speak of a piece or square, and all that a reader could take it for. */
    private record Phrase(String text, SquareSet meanings) {}

    private record Form(Phrase mover, Phrase target) {
        int length() {
            return mover.text().length() + target.text().length();
        }
    }

    private DescriptiveWriter(Position position, Move move) {
        this.position = position;
        this.move = move;
        this.names = new DescriptiveNames(position);
    }

    static String write(Position position, Move move) {
        Position after = position.apply(move);
        Optional<String> castling =
                position.castlingSide(move).map(side -> side == CastlingSide.KINGSIDE ? "O-O" : "O-O-O");
        String text = castling.orElseGet(new DescriptiveWriter(position, move)::shortest);
        if (after.isCheckmate()) {
            return text + " mate";
        }
        String gap = castling.isPresent() || position.isEnPassant(move) ? " " : "";
        return after.isCheck() ? text + gap + "ch" : text;
    }

    private String shortest() {
        boolean capture = position.isCapture(move);
        boolean enPassant = position.isEnPassant(move);
        PieceType promotion = move.promotion().orElse(null);
        Square target = enPassant ? Square.of(move.to().file(), move.from().rank()) : move.to();
        List<Phrase> targets = capture ? piecePhrases(target) : squarePhrases(target);
        // The sort is stable, so of two forms of one length the one that says more about the target wins: N-KB3.
        Form form = piecePhrases(move.from()).stream()
                .flatMap(mover -> targets.stream().map(phrase -> new Form(mover, phrase)))
                .sorted(Comparator.comparingInt(Form::length))
                .filter(tried -> new DescribedMove(
                                position,
                                tried.mover().meanings(),
                                tried.target().meanings(),
                                capture,
                                promotion,
                                enPassant)
                        .candidates()
                        .equals(List.of(move)))
                .findFirst()
                .orElseThrow();
        return form.mover().text()
                + (capture ? "x" : "-")
                + form.target().text()
                + (promotion == null ? "" : "(" + promotion.letter() + ")")
                + (enPassant ? " e.p." : "");
    }

    private List<Phrase> squarePhrases(Square square) {
        return squareNames(square).stream()
                .map(name -> new Phrase(name, names.squares(name)))
                .toList();
    }

    private List<String> squareNames(Square square) {
        String rank = names.rank(square);
        return List.of(DescriptiveNames.shortFile(square) + rank, DescriptiveNames.file(square) + rank);
    }

    /**
     * The ways to name the piece on a square. A wrong one, such as KR for the queen's rook, may be among them, and is
     * dropped later because it does not fit the move.
     */
    private List<Phrase> piecePhrases(Square square) {
        Piece piece = position.pieceAt(square).orElseThrow();
        String letter = String.valueOf(piece.type().letter());
        List<String> prefixes = switch (piece.type()) {
            case PAWN -> List.of("", DescriptiveNames.shortFile(square), DescriptiveNames.file(square));
            case KNIGHT, BISHOP, ROOK -> List.of("", "Q", "K");
            case QUEEN, KING -> List.of("");
        };
        List<Phrase> phrases = new ArrayList<>();
        for (String prefix : prefixes) {
            phrases.add(new Phrase(prefix + letter, names.pieces(piece.color(), prefix + letter, "")));
        }
        Stream.concat(Stream.of(names.rank(square)), squareNames(square).stream())
                .map(place -> new Phrase(letter + "(" + place + ")", names.pieces(piece.color(), letter, place)))
                .forEach(phrases::add);
        return phrases;
    }
}
