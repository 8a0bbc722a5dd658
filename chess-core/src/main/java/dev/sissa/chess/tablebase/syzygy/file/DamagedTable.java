package dev.sissa.chess.tablebase.syzygy.file;

import java.nio.file.Path;

/**
 * What is wrong with a file. It becomes the cause of the public {@code InvalidTableException}, so stored streams depend
 * on the name and the package of this class.
 */
public final class DamagedTable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DamagedTable(Path path, String problem) {
        super("Cannot read " + path + " as a Syzygy table: " + problem + ". Download it again");
    }
}
