package dev.sissa.chess.live;

import dev.sissa.chess.Color;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.packing.ByteReader;
import dev.sissa.chess.packing.ByteWriter;
import java.time.Instant;

/** The packed form of a clock, which docs/packed-forms.md describes. Stored data depends on every constant here. */
final class PackedClock {
    private static final int VERSION = 1;
    private static final int BLACK_TO_MOVE = 1;
    private static final int RUNNING = 2;
    private static final int LAST_NANO = 999_999_999;

    private PackedClock() {}

    static byte[] pack(ChessClock clock) {
        ByteWriter out = new ByteWriter();
        out.writeByte(VERSION);
        write(clock, out);
        return out.toBytes();
    }

    static ChessClock unpack(byte[] bytes) {
        ByteReader in = new ByteReader(bytes, problem -> new PackedFormException("clock", problem));
        in.readVersion(VERSION);
        ChessClock clock = read(in);
        in.requireExactly(pack(clock));
        return clock;
    }

    static void write(ChessClock clock, ByteWriter out) {
        out.writeText(clock.timeControl().toString());
        out.writeNumber(clock.rules.options().bits);
        out.writeNumber((clock.sideToMove() == Color.BLACK ? BLACK_TO_MOVE : 0) + (clock.isRunning() ? RUNNING : 0));
        out.writeNumber(clock.turn.presses());
        writeTimes(clock.turn, out);
        out.writeNumber(clock.isRunning() ? clock.used : swapFlagFall(clock.used, clock));
        Instant last = clock.lastAction();
        out.writeNumber(last.getEpochSecond() - Instant.MIN.getEpochSecond());
        out.writeNumber(last.getNano());
    }

    /**
     * Release 1.1.0 let a Bronstein flag fall without the delay, and stored that as the player's time plus a nanosecond.
     * That number still means a fallen flag, so it is swapped with the true one, and every other time is stored as it is.
     */
    private static long swapFlagFall(long used, ChessClock stopped) {
        long fall = stopped.longestTurn() + 1;
        long storedFall = fall - stopped.bronsteinDelay();
        return used == fall ? storedFall : used == storedFall ? fall : used;
    }

    static void writeTimes(Turn turn, ByteWriter out) {
        out.writeNumber(turn.white());
        out.writeNumber(turn.black());
    }

    static ChessClock read(ByteReader in) {
        TimeControl control = readControl(in);
        LiveOptions options = new LiveOptions(in.readInt("sum of the options", 0, LiveOptions.ALL));
        int state = in.readInt("state of the clock", 0, BLACK_TO_MOVE + RUNNING);
        Color player = (state & BLACK_TO_MOVE) == 0 ? Color.WHITE : Color.BLACK;
        boolean running = (state & RUNNING) != 0;
        Turn turn = readTimes(player, in.readInt("number of presses", 0, Integer.MAX_VALUE / 2), in);
        ClockRules rules = new ClockRules(control, options);
        ChessClock fresh = new ChessClock(rules, turn, 0, Instant.EPOCH, false);
        // A clock that has found its flag down is stopped, one nanosecond late.
        long mostUsed = rules.isTimed(player, turn.movesMadeBy(player)) ? fresh.longestTurn() + (running ? 0 : 1) : 0;
        long stored = in.readLong("time used", 0, mostUsed);
        long used = running ? stored : swapFlagFall(stored, fresh);
        long first = Instant.MIN.getEpochSecond();
        long second = first + in.readLong("second", 0, Instant.MAX.getEpochSecond() - first);
        return new ChessClock(
                rules, turn, used, Instant.ofEpochSecond(second, in.readInt("nanosecond", 0, LAST_NANO)), running);
    }

    static Turn readTimes(Color player, int presses, ByteReader in) {
        return new Turn(
                player,
                presses,
                in.readLong("time of White", 0, Nanos.LONGEST),
                in.readLong("time of Black", 0, Nanos.LONGEST));
    }

    private static TimeControl readControl(ByteReader in) {
        try {
            return TimeControl.parse(in.readText("time control", TimeControlText.LONGEST));
        } catch (NotationException damaged) {
            throw in.error("a damaged time control begins. " + damaged.getMessage());
        }
    }
}
