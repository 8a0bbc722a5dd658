package dev.sissa.chess.pgn;

import java.util.List;

/** The main line or a variation: its plies, and the comments before the first. */
public final class Line {
    public final List<String> comments;
    public final Run plies;

    public Line(List<String> comments, Run plies) {
        this.comments = comments;
        this.plies = plies;
    }
}
