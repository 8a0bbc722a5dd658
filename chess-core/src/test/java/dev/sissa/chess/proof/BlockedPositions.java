package dev.sissa.chess.proof;

import dev.sissa.chess.InvalidPositionException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Random positions on the border between dead and alive: pawn walls with flaws, and kings and pieces shut in. */
final class BlockedPositions {
    private final Random random;
    private final char[][] ranks = new char[8][8];
    private final StringBuilder castling = new StringBuilder();

    private BlockedPositions(Random random) {
        this.random = random;
        for (char[] rank : ranks) {
            Arrays.fill(rank, '.');
        }
    }

    static Position next(Random random) {
        while (true) {
            try {
                return new BlockedPositions(random).draw();
            } catch (InvalidPositionException unplayable) {
                // Drawing again is simpler than placing the kings out of check.
            }
        }
    }

    private Position draw() {
        if (random.nextInt(4) == 0) {
            return drawCage();
        }
        int style = random.nextInt(3);
        int level = 1 + random.nextInt(5);
        for (int file = 0; file < 8; file++) {
            if (style == 0 && random.nextInt(12) != 0) {
                lockPawns(file, Math.min(5, level + file % 2));
            } else if (style == 1 && (file + level) % 2 == 0) {
                lockPawns(file, level);
            } else if (style == 2 && random.nextInt(3) != 0) {
                lockPawns(file, random.nextBoolean() ? 1 : 1 + random.nextInt(5));
            }
        }
        addArmy("KPBBBNRQ", 0, level);
        addArmy("kpbbbnrq", 7, 6 - level);
        return finish();
    }

    /** White's king has a1 and b1, and nothing else of White's can move, unless the extra pieces change that. */
    private Position drawCage() {
        ranks[0][random.nextInt(2)] = 'K';
        ranks[0][2] = 'B';
        lockPawns(1, 1);
        lockPawns(3, 1);
        if (random.nextBoolean()) {
            lockPawns(random.nextInt(8), 1 + random.nextInt(5));
        }
        put('k', random.nextInt(3));
        for (int extra = random.nextInt(3); extra > 0; extra--) {
            put("bbbbnrpP".charAt(random.nextInt(8)), random.nextInt(8));
        }
        return finish();
    }

    private Position finish() {
        StringBuilder rows = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--) {
            rows.append(ranks[rank]).append('\n');
        }
        String fields = (random.nextBoolean() ? "w " : "b ") + (castling.isEmpty() ? "-" : castling);
        return afterDoubleStep(Positions.diagram(rows.toString(), fields));
    }

    private void lockPawns(int file, int rank) {
        ranks[rank][file] = 'P';
        ranks[rank + 1][file] = 'p';
    }

    /** The letters are king, pawn, and then the pieces to choose from. */
    private void addArmy(String letters, int home, int depth) {
        int kingFile = random.nextInt(8);
        if (random.nextInt(4) == 0) {
            int rookFile = (kingFile + 1 + random.nextInt(7)) % 8;
            ranks[home][kingFile] = letters.charAt(0);
            ranks[home][rookFile] = home == 0 ? 'R' : 'r';
            castling.append((char) ((home == 0 ? 'A' : 'a') + rookFile));
        } else {
            put(letters.charAt(0), someRank(home, depth));
        }
        for (int pawns = random.nextInt(4) - 1; pawns > 0; pawns--) {
            put(letters.charAt(1), Math.max(1, Math.min(6, someRank(home, depth))));
        }
        for (int mobilePieces = random.nextInt(5) - 2; mobilePieces > 0; mobilePieces--) {
            put(letters.charAt(2 + random.nextInt(letters.length() - 2)), someRank(home, depth));
        }
    }

    /** Mostly behind the side's own pawns. */
    private int someRank(int home, int depth) {
        return Math.abs(home - random.nextInt(random.nextInt(5) == 0 ? 8 : depth));
    }

    private void put(char letter, int rank) {
        int file = random.nextInt(8);
        if (ranks[rank][file] == '.') {
            ranks[rank][file] = letter;
        }
    }

    private Position afterDoubleStep(Position position) {
        List<Move> doubleSteps = position.legalMoves().stream()
                .filter(move -> position.apply(move).enPassantSquare().isPresent())
                .toList();
        return doubleSteps.isEmpty() || random.nextBoolean()
                ? position
                : position.apply(doubleSteps.get(random.nextInt(doubleSteps.size())));
    }
}
