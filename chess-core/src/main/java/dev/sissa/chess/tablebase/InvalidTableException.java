package dev.sissa.chess.tablebase;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.tablebase.syzygy.file.DamagedTable;
import dev.sissa.chess.text.OneLine;

/** A file that has the name of a Syzygy table, but is partly downloaded, damaged or something else. The message names it. */
public final class InvalidTableException extends ChessException {
    private static final long serialVersionUID = 1L;

    InvalidTableException(DamagedTable damage) {
        super(OneLine.of(String.valueOf(damage.getMessage())), "an endgame table is damaged");
        initCause(damage);
    }
}
