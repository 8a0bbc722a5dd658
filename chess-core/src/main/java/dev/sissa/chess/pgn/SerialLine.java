package dev.sissa.chess.pgn;

import dev.sissa.chess.Move;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a stream holds in place of a {@link PgnLine}: its lines side by side, so that nothing recurses on their depth.
 * Stored streams depend on the names of these records and their parts.
 *
 * @param lines the line itself and then its variations, level by level
 */
record SerialLine(List<Line> lines) implements Serializable {
    record Line(List<String> comments, List<Node> nodes) implements Serializable {}

    /** Its variations are so many consecutive lines, from the first on. */
    record Node(@Nullable Move move, List<String> comments, List<Integer> nags, int firstVariation, int variations)
            implements Serializable {}

    SerialLine(PgnLine root) {
        this(new ArrayList<>());
        List<PgnLine> found = new ArrayList<>(List.of(root));
        for (int i = 0; i < found.size(); i++) {
            List<Node> nodes = new ArrayList<>();
            for (PgnNode node : found.get(i).nodes()) {
                List<PgnLine> variations = node.variations();
                nodes.add(new Node(
                        node.move().orElse(null),
                        List.copyOf(node.comments()),
                        List.copyOf(node.nags()),
                        found.size(),
                        variations.size()));
                found.addAll(variations);
            }
            lines.add(new Line(List.copyOf(found.get(i).comments()), nodes));
        }
    }

    private Object readResolve() {
        PgnLine[] built = new PgnLine[lines.size()];
        for (int i = built.length - 1; i >= 0; i--) {
            List<PgnNode> nodes = new ArrayList<>();
            for (Node node : lines.get(i).nodes()) {
                Move move = node.move();
                nodes.add((move == null ? PgnNode.nullMove() : PgnNode.of(move))
                        .withComments(node.comments())
                        .withRepeatedNags(node.nags())
                        .withVariations(Arrays.asList(built)
                                .subList(node.firstVariation(), node.firstVariation() + node.variations())));
            }
            built[i] = PgnLine.unchecked(nodes).withComments(lines.get(i).comments());
        }
        return built[0];
    }
}
