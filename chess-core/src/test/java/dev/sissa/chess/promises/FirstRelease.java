package dev.sissa.chess.promises;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.book.Polyglot;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.game.WinReason;
import dev.sissa.chess.notation.Epd;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.testing.Serialization;
import java.io.IOException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Values of every kind that 1.0.0 could store. It uses that release's API alone, so that running it against that
 * release's jar prints {@code golden/1.0.0.tsv}. Nothing here may change.
 */
public final class FirstRelease {
    private static final String STUDY = """
            [Event "A \\"b\\" \\\\ é"] [Zeta "1"] [Alpha "2"] [Result "0-1"]
            {Start [%csl Ga4]} 1. f3 {[%clk 0:03:00.5] [%eval -0.6,20]} e5 $1 2. g4?? (2. e4 (2. -- Nc6) ; a } brace
            2... Bc5 {[%cal Re2e4] [%emt 0:00:02] [%eval #-3] and enough words to make the writer wrap this line}) Qh4# 0-1
            """;

    private FirstRelease() {}

    static Map<String, Object> values() {
        Position shuffled = Position.fromFen("rk2r2r/8/8/2pP4/8/8/8/R1K2R1R w FAea c6 0 40");
        Game opened = Game.start().play("1. e4 e5 2. Nf3");
        Game repeated = Game.start().play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
        Rulebook tuned = Rulebook.classic()
                .withAgreementFromMove(13)
                .withPawnPassing(PawnPassing.FREE)
                .withAutomaticDrawsClaimable(true)
                .withForcedMateHorizon(5)
                .withHelpmateBudget(7);
        Map<String, Object> values = new LinkedHashMap<>();
        values.put("move", Move.parse("e2e4"));
        values.put("promotion", Move.parse("b2a1n"));
        values.put("initial position", Position.initial());
        values.put("double step", Position.initial().apply(Move.parse("e2e4")));
        values.put("shuffled position", shuffled);
        values.put("large counters", Position.fromFen("4k3/8/8/8/8/8/8/R3K2R b Q - 300 2147483647"));
        values.put("new game", Game.start());
        values.put(
                "offers",
                opened.offerDraw(Color.WHITE)
                        .declineDraw(Color.BLACK)
                        .offerDraw(Color.BLACK)
                        .play("Nc6"));
        values.put("mate", Game.start().play("1. f3 e5 2. g4 Qh4#"));
        values.put("resignation", opened.resign(Color.BLACK));
        values.put("time-out", opened.timeOut(Color.WHITE));
        values.put("agreement", opened.agreeDraw());
        values.put("repetition", repeated.claimDraw(DrawReason.THREEFOLD_REPETITION));
        values.put(
                "fifty moves",
                Game.startingFrom(Position.fromFen("8/8/8/4k3/8/8/8/Q3K3 b - - 100 90"), Rulebook.classic())
                        .claimDraw(DrawReason.FIFTY_MOVES));
        values.put(
                "perpetual",
                Game.startingFrom(Position.fromFen("6k1/6p1/8/7Q/8/8/rr6/6K1 w"), Rulebook.classic())
                        .claimDraw(DrawReason.PERPETUAL_CHECK));
        values.put(
                "dead position",
                Game.startingFrom(Position.fromFen("2k5/8/8/1p1p1p1p/1P1P1P2/7P/8/2K5 w"))
                        .play("h4"));
        values.put(
                "cannot mate",
                Game.startingFrom(Position.fromFen("4k3/8/8/8/8/8/8/Q3K3 w")).timeOut(Color.WHITE));
        values.put("shuffled game", Game.startingFrom(shuffled).play("dxc6 Kc7"));
        values.put("old rules", Game.start(Rulebook.encyclopedie()).play("e4"));
        values.put("tuned rules", Game.start(tuned).play("d4 d5"));
        values.put("win", new Outcome.Win(Color.BLACK, WinReason.TIMEOUT));
        values.put("draw", new Outcome.Draw(DrawReason.STALEMATE));
        values.put("squares", shuffled.occupied());
        values.put("problem", Setup.empty().problems().get(0));
        values.put("test position", Epd.parse("6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; am O-O-O Kd2; hmvc 3; D1 16;"));
        values.put(
                "awkward strings",
                Epd.of(shuffled)
                        .with("id", "a \"b\"; c")
                        .with("c0", "C:\\dir\\")
                        .with("c1", "")
                        .with("c2", "\\\";")
                        .with("noop"));
        values.put("study", PgnGame.parse(STUDY));
        values.put(
                "shuffled record",
                PgnGame.of(Game.startingFrom(shuffled).play("dxc6 Kc7").timeOut(Color.WHITE)));
        return values;
    }

    /** Each stored form of a value, by its name, in hexadecimal or as text. */
    static Map<String, String> forms(Object value) throws IOException {
        HexFormat hex = HexFormat.of();
        Map<String, String> forms = new LinkedHashMap<>();
        if (value instanceof Move move) {
            forms.put("short", Short.toString(move.toShort()));
        } else if (value instanceof Position position) {
            forms.put("position", hex.formatHex(position.toBytes()));
            forms.put("fen", position.toFen());
            forms.put("x-fen", position.toXFen());
            forms.put("shredder-fen", position.toShredderFen());
            forms.put("polyglot", Long.toHexString(Polyglot.key(position)));
        } else if (value instanceof Game game) {
            forms.put("game", hex.formatHex(game.toBytes()));
        } else if (value instanceof PgnGame game) {
            forms.put("pgn", game.toPgn().replace('\n', '¶'));
        }
        if (value instanceof Epd epd) {
            forms.put("epd", epd.toEpd());
        } else {
            forms.put("stream", hex.formatHex(Serialization.write(value)));
        }
        return forms;
    }

    /** An error of each kind that carries values, by its class's name. */
    @SuppressWarnings("CheckReturnValue") // Each call throws.
    static Map<String, Runnable> faults() {
        Position rooks = Position.fromFen("4k3/8/8/8/8/8/4K3/R6R w");
        Map<String, Runnable> faults = new LinkedHashMap<>();
        faults.put("IllegalMoveException", () -> rooks.apply(Move.parse("a1b2")));
        faults.put("AmbiguousMoveException", () -> San.parse(rooks, "Rd1"));
        faults.put("InvalidPositionException", () -> Position.of(Setup.empty()));
        faults.put("NotationException", () -> Move.parse("e2e9"));
        faults.put("PackedFormException", () -> Position.fromBytes(new byte[0]));
        faults.put("RefusedActionException", () -> Game.start().acceptDraw(Color.WHITE));
        faults.put("PgnException", () -> PgnGame.parse("1. e5 *"));
        return faults;
    }

    public static void main(String[] args) throws IOException {
        for (Map.Entry<String, Object> value : values().entrySet()) {
            forms(value.getValue()).forEach((form, stored) -> print(value.getKey(), form, stored));
        }
        for (Map.Entry<String, Runnable> fault : faults().entrySet()) {
            try {
                fault.getValue().run();
            } catch (ChessException error) {
                for (Throwable link = error; link != null; link = link.getCause()) {
                    link.setStackTrace(new StackTraceElement[0]);
                }
                print(fault.getKey(), "error", HexFormat.of().formatHex(Serialization.write(error)));
            }
        }
    }

    private static void print(String name, String form, String stored) {
        System.out.println(name + "\t" + form + "\t" + stored);
    }
}
