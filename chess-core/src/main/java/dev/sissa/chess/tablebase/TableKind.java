package dev.sissa.chess.tablebase;

/** The two files of an ending. */
enum TableKind {
    /** Win, draw or loss. */
    WDL(".rtbw", 0x5D23E871L),
    /** The distance to a zeroing move or mate. */
    DTZ(".rtbz", 0xA50C66D7L);

    final String extension;
    final long magic;

    TableKind(String extension, long magic) {
        this.extension = extension;
        this.magic = magic;
    }
}
