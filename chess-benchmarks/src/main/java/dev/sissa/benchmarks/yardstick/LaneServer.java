package dev.sissa.benchmarks.yardstick;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Speaks just enough UCI for a lane to be timed exactly as an engine is. */
final class LaneServer {
    private static final String POSITION = "position fen ";
    private static final String VARIANT = "setoption name UCI_Variant value ";
    private static final String PERFT = "go perft ";

    private LaneServer() {}

    public static void main(String[] args) throws IOException {
        try {
            serve(Lane.valueOf(args[0]), new BufferedReader(new InputStreamReader(System.in, UTF_8)));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage()); // the caller quotes the last line
        }
    }

    private static void serve(Lane lane, BufferedReader commands) throws IOException {
        Position position = Position.initial();
        Variant variant = Variant.STANDARD;
        for (String line = commands.readLine(); line != null; line = commands.readLine()) {
            if (line.equals("uci")) {
                System.out.println(
                        "id name " + lane.title() + ", JDK " + Runtime.version().feature());
                System.out.println(
                        "option name UCI_Variant type combo default chess var chess var crazyhouse var atomic"
                                + " var antichess var horde var racingkings var kingofthehill var 3check");
                System.out.println("uciok");
            } else if (line.equals("isready")) {
                System.out.println("readyok");
            } else if (line.startsWith(VARIANT)) {
                variant = Variant.parse(line.substring(VARIANT.length()));
            } else if (line.startsWith(POSITION)) {
                position = Position.fromFen(variant, line.substring(POSITION.length()));
            } else if (line.startsWith(PERFT)) {
                System.out.println(
                        "Nodes searched: " + lane.count(position, Integer.parseInt(line.substring(PERFT.length()))));
            }
        }
    }
}
