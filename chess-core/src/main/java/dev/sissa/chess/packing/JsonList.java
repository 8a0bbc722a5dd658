package dev.sissa.chess.packing;

import java.util.ArrayList;

/** The form of a value that is written as a JSON array. */
@JsonForm
public final class JsonList<T> extends ArrayList<T> {
    private static final long serialVersionUID = 1L;
}
