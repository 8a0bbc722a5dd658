package dev.sissa.chess.book;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.UUID;

/** Replaces a file whole or not at all, by writing a draft beside it that takes its place once it is on the disk. */
final class AtomicFile {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    static void replace(Path path, Content content) throws IOException {
        Path target = followLinks(path);
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".draft");
        try {
            try (FileChannel file = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (Files.exists(target)) {
                    copyAccessRights(target, draft);
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file));
                content.writeTo(out);
                out.flush();
                file.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Unlike {@link Path#toRealPath}, this follows a link to a file that does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        if (Files.isSymbolicLink(path) && Files.notExists(path)) {
            return followLinks(path.resolveSibling(Files.readSymbolicLink(path)));
        }
        if (Files.notExists(path)) {
            return path;
        }
        Path real = path.toRealPath();
        if (!Files.isRegularFile(real)) {
            throw new FileSystemException(path.toString(), null, "it is not a regular file");
        }
        return real;
    }

    private static void copyAccessRights(Path old, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view == null) {
            return; // Windows has no such permissions.
        }
        PosixFileAttributes rights = Files.readAttributes(old, PosixFileAttributes.class);
        view.setPermissions(rights.permissions());
        try {
            view.setGroup(rights.group());
            view.setOwner(rights.owner());
        } catch (FileSystemException notPermitted) {
            // Only the superuser may give a file away. For anyone else it becomes their own, as with any editor.
        }
    }
}
