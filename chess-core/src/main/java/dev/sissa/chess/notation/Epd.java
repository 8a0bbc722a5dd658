package dev.sissa.chess.notation;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Fen;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.InvalidPositionException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.text.Undecoded;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A record of Extended Position Description: a position, and operations that each have an opcode and operands.
 *
 * <pre>{@code
 * Epd epd = Epd.parse("6k1/5ppp/8/8/8/8/8/R3K3 w Q - id \"Back rank\"; bm Ra8;");
 * System.out.println(epd.bestMoves());         // => [a1a8]
 * System.out.println(epd.with("dm", "1").toEpd()); // => 6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; dm 1; id "Back rank";
 * }</pre>
 *
 * <p>These operations are checked when a record is read or built, and any other is kept as text:
 *
 * <ul>
 *   <li>{@code bm}, {@code am}, {@code sm} and {@code pm} hold legal moves, and {@code pv} a legal line, kept as SAN.
 *       Mate suites give a distance in place of the moves, as in {@code bm #3}, which is kept as text.
 *   <li>{@code variant} names the variant of the position. It is not among the operations, unless it names standard chess.
 *   <li>{@code hmvc} and {@code fmvn} become the counters of the position, and are not among the operations.
 *   <li>{@code D1}, {@code D2} and so on hold perft counts.
 * </ul>
 *
 * <p>For every record, {@code Epd.parse(epd.toEpd()).equals(epd)}.
 */
@SuppressWarnings("serial") // no field is written: a SerialEpd takes the place of the whole
public final class Epd implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final Position position;
    private final SortedMap<String, List<String>> operations;

    Epd(Position position, SortedMap<String, List<String>> operations) {
        this.position = position;
        this.operations = Collections.unmodifiableSortedMap(operations);
    }

    /** Returns the record of a position, with no operations. */
    public static Epd of(Position position) {
        return new Epd(Objects.requireNonNull(position), new TreeMap<>());
    }

    /**
     * Reads one record. It may begin with all six fields of a FEN, and semicolons may stand before the operations
     * instead of after them. Castling rights are read as {@link Position#fromFen} reads them. It is an error if the
     * counters contradict {@code hmvc} or {@code fmvn}, or if an opcode is given twice.
     *
     * <p>The form {@code v=-328} is read as {@code v -328}. In quotes a backslash escapes {@code "} and itself, but a
     * string such as {@code "C:\dir\"} is read as it stands.
     *
     * @throws NotationException if the text cannot be read
     * @throws InvalidPositionException if the position cannot be played
     * @throws IllegalMoveException if an operation holds an illegal move
     * @throws AmbiguousMoveException if it holds text that fits several moves
     */
    @JsonCreator
    public static Epd parse(String text) {
        return EpdReader.read(text, null, Fen::parse);
    }

    /** As {@link #parse(String)}, for a record of a variant that need not name it. A record of another is an error. */
    public static Epd parse(Variant variant, String text) {
        return EpdReader.read(text, Objects.requireNonNull(variant, "variant"), Fen::parse);
    }

    /** Reads one record as {@link #parse} does, but its castling rights as {@link Position#fromXFen} reads them. */
    public static Epd parseXFen(String text) {
        return EpdReader.read(text, null, Fen::parseXFen);
    }

    /**
     * Reads a UTF-8 file of one record to a line. Blank lines and lines that begin with {@code #} are passed over. For
     * a file that is too large to hold in memory, use {@code Files.lines(file).map(Epd::parse)}.
     *
     * @throws EpdException at the first bad line
     * @throws IOException if the file cannot be read or decoded
     */
    public static List<Epd> readAll(Path file) throws IOException {
        return readAll(file, StandardCharsets.UTF_8);
    }

    /** As {@link #readAll(Path)}, for a file of one variant whose records need not name it. */
    public static List<Epd> readAll(Variant variant, Path file) throws IOException {
        return EpdReader.readAll(file, StandardCharsets.UTF_8, line -> parse(variant, line), null);
    }

    /** Reads a file in a given encoding, as {@link #readAll(Path)} does. */
    public static List<Epd> readAll(Path file, Charset charset) throws IOException {
        return EpdReader.readAll(file, charset, Epd::parse, null);
    }

    /**
     * Reads the good records of a file, and reports each bad line, one with bytes that do not decode included.
     *
     * @throws IOException if the file cannot be read
     */
    public static List<Epd> readAll(Path file, Charset charset, Consumer<? super EpdException> onError)
            throws IOException {
        return EpdReader.readAll(file, charset, Epd::parse, Objects.requireNonNull(onError, "onError"));
    }

    /** Returns the position. */
    public Position position() {
        return position;
    }

    /** Returns the operands of each opcode, without their quotes, in the ASCII order of the opcodes. */
    public Map<String, List<String>> operations() {
        return operations;
    }

    /**
     * Returns the operands of an operation with spaces between them, such as the comment of {@code c0}. The opcodes
     * {@code id}, {@code c0} to {@code c9}, {@code v0} to {@code v9}, {@code eco} and {@code nic} each hold one string.
     */
    public Optional<String> text(String opcode) {
        return Optional.ofNullable(operations.get(opcode)).map(operands -> String.join(" ", operands));
    }

    /** Returns the name of the record, from {@code id}. */
    public Optional<String> id() {
        return text("id");
    }

    /** Returns the moves of {@code bm}; none if it is absent or gives a distance to mate. */
    public List<Move> bestMoves() {
        return moves("bm");
    }

    /** Returns the moves of {@code am}; none if it is absent. */
    public List<Move> movesToAvoid() {
        return moves("am");
    }

    /**
     * Returns the operands of an operation as moves; none if it is absent. Those of {@code pv} follow one another, and
     * those of any other opcode are each a move in the position. It fails as {@link San#parse} does.
     */
    public List<Move> moves(String opcode) {
        return EpdOperands.moves(position, opcode, operations.getOrDefault(opcode, List.of()));
    }

    /** Returns the number of leaves at each depth, from operations such as {@code D3 8902}, shallowest first. */
    public Map<Integer, Long> perftCounts() {
        Map<Integer, Long> counts = new TreeMap<>();
        operations.forEach((opcode, operands) -> {
            if (EpdOperands.isPerft(opcode)) {
                counts.put(Integer.valueOf(opcode.substring(1)), Long.valueOf(operands.get(0)));
            }
        });
        return Collections.unmodifiableMap(counts);
    }

    /**
     * Returns a copy with an operation added or replaced. Operands may hold any text that fits on a line, quotes and
     * semicolons too. Moves may be in SAN or UCI, and are kept as SAN. A checked operation fails as in {@link #parse}.
     *
     * @throws NotationException unless the opcode is a letter followed by letters, digits and underscores, or if an
     *     operand holds a line break or half a surrogate pair
     */
    @CheckReturnValue
    public Epd with(String opcode, String... operands) {
        String text = String.join(" ", operands);
        if (Undecoded.indexIn(text) >= 0) {
            throw new NotationException(
                    "EPD operand", "half a surrogate pair has no encoding", text, Undecoded.indexIn(text));
        }
        SortedMap<String, List<String>> changed = new TreeMap<>(operations);
        EpdOperands.put(changed, position, opcode, List.of(operands));
        return new Epd(EpdOperands.takeCounters(position, changed), changed);
    }

    /** Returns a copy without an operation. */
    @CheckReturnValue
    public Epd without(String opcode) {
        SortedMap<String, List<String>> changed = new TreeMap<>(operations);
        changed.remove(opcode);
        return new Epd(position, changed);
    }

    /**
     * Writes the first four fields of the FEN, then the operations in the ASCII order of their opcodes. Counters other
     * than 0 and 1 are written as {@code hmvc} and {@code fmvn}, and a variant as {@code variant}. Three-check has the
     * remaining checks as a fifth field. In quotes, a backslash escapes {@code "} and itself.
     */
    @JsonValue
    public String toEpd() {
        return EpdWriter.write(position, operations);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Epd epd && position.equals(epd.position) && operations.equals(epd.operations);
    }

    @Override
    public int hashCode() {
        return Objects.hash(position, operations);
    }

    /** Returns {@link #toEpd()}. */
    @Override
    public String toString() {
        return toEpd();
    }

    private Object writeReplace() {
        return position.variant() == Variant.STANDARD ? new SerialEpd(toEpd()) : new SerialEpd.OfVariant(toEpd());
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("An Epd is read only from its serial form");
    }
}
