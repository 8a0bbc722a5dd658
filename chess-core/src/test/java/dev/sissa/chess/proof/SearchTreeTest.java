package dev.sissa.chess.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.testing.Positions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SearchTreeTest {
    @Test
    void keepsEveryPositionWholeAndOnceWhileItGrows() {
        Random random = new Random(6);
        Set<Board> distinct = new LinkedHashSet<>();
        while (distinct.size() < 5000) {
            for (Position position : Positions.randomGame(Positions.scattered(random), 10, random)) {
                Board board = Bridge.board(position);
                distinct.addAll(List.of(board, board.withoutEnPassant(), board.pass()));
            }
        }
        List<Board> boards = new ArrayList<>(distinct);
        SearchTree tree = new SearchTree(boards.get(SearchTree.ROOT));
        for (int node = 1; node < boards.size(); node++) {
            assertEquals(node, tree.add(boards.get(node), node - 1));
        }
        for (int node = 0; node < boards.size(); node++) {
            assertEquals(boards.get(node), tree.board(node));
            assertEquals(node - 1, tree.parent(node));
            assertEquals(SearchTree.NONE, tree.add(boards.get(node), SearchTree.ROOT));
        }
        assertEquals(boards.size(), tree.size());
    }
}
