package io.gameloop.save;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.UUID;

/** Reads and replaces whole files. */
final class StoredFiles {
  /** Writes a file's content. */
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private StoredFiles() {}

  /** Reads a file, and refuses one that is too large without reading it. */
  static byte[] read(Path file, int mostBytes, String limit) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw notRegular(file);
    }
    if (attributes.size() > mostBytes) {
      throw new SaveException(
          file + " has " + attributes.size() + " bytes, which is past the limit of " + limit + ".");
    }
    return Files.readAllBytes(file);
  }

  /** Replaces a file so that a kill or a power cut at any moment leaves the old or the new one. */
  static void replace(Path file, Content content) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw notRegular(file);
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath(); // A link stays a link.
    Path directory = createParent(target);
    Path temporary = directory.resolve(".gameloop-" + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        if (exists) {
          copyPermissions(target, temporary);
        }
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(true);
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException | RuntimeException failure) {
      try {
        Files.deleteIfExists(temporary);
      } catch (IOException again) {
        failure.addSuppressed(again);
      }
      throw failure;
    }
    forceDirectory(directory);
  }

  /** Makes a file's directory if it is missing, and returns it. */
  static Path createParent(Path file) throws IOException {
    Path directory = file.toAbsolutePath().getParent();
    if (directory == null) {
      throw notRegular(file);
    }
    // Some JDKs' createDirectories refuses a link to a directory.
    return Files.isDirectory(directory) ? directory : Files.createDirectories(directory);
  }

  private static void copyPermissions(Path from, Path to) {
    try {
      Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
    } catch (UnsupportedOperationException | IOException unsupported) {
      // Windows and FAT have no such permissions, and that must not cost the player a save.
    }
  }

  /** Makes a rename durable. */
  private static void forceDirectory(Path directory) {
    try (FileChannel channel = FileChannel.open(directory, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException unsupported) {
      // Windows cannot open a directory. The file itself is already whole and in its place.
    }
  }

  private static FileSystemException notRegular(Path file) {
    return new FileSystemException(file.toString(), null, "Not a regular file");
  }
}
