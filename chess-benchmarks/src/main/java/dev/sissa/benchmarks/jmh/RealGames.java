package dev.sissa.benchmarks.jmh;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;

/** The games that benchmarks play through. */
public final class RealGames {
    private static final List<String> FAMOUS = List.of(
            // Anderssen - Kieseritzky, London 1851
            """
                e4 e5 f4 exf4 Bc4 Qh4+ Kf1 b5 Bxb5 Nf6 Nf3 Qh6 d3 Nh5 Nh4 Qg5 Nf5 c6 g4 Nf6 Rg1 cxb5 h4 Qg6 h5 Qg5
                Qf3 Ng8 Bxf4 Qf6 Nc3 Bc5 Nd5 Qxb2 Bd6 Bxg1 e5 Qxa1+ Ke2 Na6 Nxg7+ Kd8 Qf6+ Nxf6 Be7#""",
            // Byrne - Fischer, New York 1956
            """
                Nf3 Nf6 c4 g6 Nc3 Bg7 d4 O-O Bf4 d5 Qb3 dxc4 Qxc4 c6 e4 Nbd7 Rd1 Nb6 Qc5 Bg4 Bg5 Na4 Qa3 Nxc3 bxc3
                Nxe4 Bxe7 Qb6 Bc4 Nxc3 Bc5 Rfe8+ Kf1 Be6 Bxb6 Bxc4+ Kg1 Ne2+ Kf1 Nxd4+ Kg1 Ne2+ Kf1 Nc3+ Kg1 axb6
                Qb4 Ra4 Qxb6 Nxd1 h3 Rxa2 Kh2 Nxf2 Re1 Rxe1 Qd8+ Bf8 Nxe1 Bd5 Nf3 Ne4 Qb8 b5 h4 h5 Ne5 Kg7 Kg1 Bc5+
                Kf1 Ng3+ Ke1 Bb4+ Kd1 Bb3+ Kc1 Ne2+ Kb1 Nc3+ Kc1 Rc2#""",
            // Spassky - Fischer, Reykjavik 1972, first game
            """
                d4 Nf6 c4 e6 Nf3 d5 Nc3 Bb4 e3 O-O Bd3 c5 O-O Nc6 a3 Ba5 Ne2 dxc4 Bxc4 Bb6 dxc5 Qxd1 Rxd1 Bxc5 b4 Be7
                Bb2 Bd7 Rac1 Rfd8 Ned4 Nxd4 Nxd4 Ba4 Bb3 Bxb3 Nxb3 Rxd1+ Rxd1 Rc8 Kf1 Kf8 Ke2 Ne4 Rc1 Rxc1 Bxc1 f6
                Na5 Nd6 Kd3 Bd8 Nc4 Bc7 Nxd6 Bxd6 b5 Bxh2 g3 h5 Ke2 h4 Kf3 Ke7 Kg2 hxg3 fxg3 Bxg3 Kxg3 Kd6 a4 Kd5
                Ba3 Ke4 Bc5 a6 b6 f5 Kh4 f4 exf4 Kxf4 Kh5 Kf5 Be3 Ke4 Bf2 Kf5 Bh4 e5 Bg5 e4 Be3 Kf6 Kg4 Ke5 Kg5 Kd5
                Kf5 a5 Bf2 g5 Kxg5 Kc4 Kf5 Kb4 Kxe4 Kxa4 Kd5 Kb5 Kd6""");

    record Line(Position start, List<Move> moves) {
        /** A record may play on past a draw that comes by itself. */
        static Line untilOver(PgnGame record) {
            List<Move> moves = record.moves();
            Game game = Game.startingFrom(record.startPosition());
            while (!game.isOver() && game.plyCount() < moves.size()) {
                game = game.apply(moves.get(game.plyCount()));
            }
            return new Line(game.startPosition(), game.moves());
        }
    }

    private RealGames() {}

    /** Three famous games, as PGN. */
    public static String famous() {
        return String.join(" *\n", FAMOUS) + " *\n";
    }

    /** The games of a file, or three famous ones if none is named. */
    static List<Line> read(String pgn) throws IOException {
        try (PgnReader reader =
                pgn.isEmpty() ? PgnReader.of(new StringReader(famous())) : PgnReader.open(Path.of(pgn))) {
            return reader.games().map(Line::untilOver).toList();
        }
    }
}
