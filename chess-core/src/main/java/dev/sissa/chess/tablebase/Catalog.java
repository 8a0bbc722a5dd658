package dev.sissa.chess.tablebase;

import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.tablebase.syzygy.file.MappedFile;
import dev.sissa.chess.text.OneLine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The files that some folders hold, by ending. Finding one takes no lock, and neither does opening it. */
final class Catalog {
    /** There are 1,511 endings, each with up to two colourings, so the hash tables stay under half full. */
    private static final int SLOT_BITS = 13;

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final @Nullable Entry[] wdlFiles = new Entry[1 << SLOT_BITS];
    private final @Nullable Entry[] dtzFiles = new Entry[1 << SLOT_BITS];
    private int mostMen = 2;

    private static final class Entry {
        final Path path;
        final TableKind kind;
        final MaterialKey ending;
        final int key;
        final int swappedKey;

        /** Threads may race to open it. Their tables are alike, and the one that loses is collected. */
        private volatile @Nullable Table table;

        Entry(Path path, TableKind kind, MaterialKey ending) {
            this.path = path;
            this.kind = kind;
            this.ending = ending;
            key = ending.key();
            swappedKey = ending.swapped().key();
        }

        Table table() {
            Table known = table;
            return known == null ? open() : known;
        }

        private Table open() {
            try {
                Table opened = new Table(MappedFile.open(path), kind, ending);
                table = opened;
                return opened;
            } catch (IOException e) {
                throw new UncheckedIOException(OneLine.of("Cannot read " + path + ": " + e), e);
            }
        }
    }

    /** Lists the folders, and opens no file. Of two files for one table, the one in the earlier folder counts. */
    Catalog(List<Path> folders) throws IOException {
        for (Path folder : folders) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
                files.forEach(this::addIfTable);
            } catch (DirectoryIteratorException e) {
                throw e.getCause();
            }
        }
    }

    private void addIfTable(Path path) {
        String name = String.valueOf(path.getFileName()).toUpperCase(Locale.ROOT);
        for (TableKind kind : TableKind.values()) {
            if (name.endsWith(kind.extension.toUpperCase(Locale.ROOT)) && Files.isRegularFile(path)) {
                MaterialKey.parse(name.substring(0, name.length() - kind.extension.length()))
                        .ifPresent(ending -> add(new Entry(path, kind, ending)));
            }
        }
    }

    private void add(Entry entry) {
        var files = files(entry.kind);
        if (find(entry.kind, entry.key) == null) {
            files[slot(files, entry.key)] = entry;
            files[slot(files, entry.swappedKey)] = entry;
        }
        if (entry.kind == TableKind.WDL) {
            mostMen = Math.max(mostMen, entry.ending.men());
        }
    }

    /** Callers hold the result in a {@code var}, because ProGuard crashes on a local variable whose type is annotated. */
    private @Nullable Entry[] files(TableKind kind) {
        return kind == TableKind.WDL ? wdlFiles : dtzFiles;
    }

    /** Where an ending's entry is, or else the free slot where it belongs. */
    private static int slot(@Nullable Entry[] files, int key) {
        for (int slot = (key * GOLDEN_RATIO) >>> (Integer.SIZE - SLOT_BITS); ; slot = slot + 1 & files.length - 1) {
            Entry entry = files[slot];
            if (entry == null || entry.key == key || entry.swappedKey == key) {
                return slot;
            }
        }
    }

    private @Nullable Entry find(TableKind kind, int key) {
        var files = files(kind);
        return files[slot(files, key)];
    }

    /** The open table for an ending's key. */
    Table table(TableKind kind, int key) {
        Entry entry = find(kind, key);
        if (entry == null) {
            throw MissingTable.INSTANCE;
        }
        return entry.table();
    }

    /** Whether a board may be probed. The probe can still come to an ending whose file is missing. */
    boolean covers(Board board) {
        if (bitCount(board.occupied()) > mostMen || board.castlingRooks() != 0) {
            return false;
        }
        int key = MaterialKey.keyOf(board);
        return key == MaterialKey.BARE_KINGS || find(TableKind.WDL, key) != null;
    }

    /** The names of the absent files among those of a board's ending and of all that it can become. */
    List<String> missingFiles(Board board) {
        if (bitCount(board.occupied()) > MaterialKey.MOST_MEN) {
            return List.of();
        }
        List<String> names = new ArrayList<>();
        for (MaterialKey ending : new MaterialKey(MaterialKey.keyOf(board)).withDescendants()) {
            for (TableKind kind : TableKind.values()) {
                if (find(kind, ending.key()) == null) {
                    names.add(ending.name() + kind.extension);
                }
            }
        }
        return names.stream().distinct().toList();
    }
}
