package dev.sissa.chess.tablebase.syzygy.file;

import java.nio.file.Path;

/** Carries what is wrong with a file out to the exported package, which has the public error. */
public final class DamagedTable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DamagedTable(Path path, String problem) {
        super("Cannot read " + path + " as a Syzygy table: " + problem + ". Download it again");
    }
}
