package io.gameloop.save;

import static java.util.Objects.requireNonNull;

import io.gameloop.tools.Capture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was between two frames. It is immutable, and any thread may use it.
 *
 * <p>One that comes from {@link GameSaves#save} is encoded when its bytes are first needed, on the
 * thread that needs them.
 */
public final class GameSave {
  private final Supplier<List<String>> unsaved;
  private final Supplier<byte[]> encoder;

  // These are filled on first use, under the lock.
  private final Object lock = new Object();
  private byte @Nullable [] bytes;
  private @Nullable StoredSave stored;

  GameSave(Capture capture, SaveFormat format) {
    this.unsaved = capture::unsaved;
    this.encoder = () -> SaveWriter.encode(capture, format);
  }

  /** Takes over an array that nothing else will change. */
  GameSave(byte[] bytes) {
    StoredSave parsed = StoredSave.parse(bytes);
    this.stored = parsed;
    this.unsaved = parsed::unsaved;
    this.encoder = () -> bytes;
  }

  /**
   * Reads a save. Its states are checked against their types only when it is restored.
   *
   * @param bytes what {@link #toBytes} gave, perhaps edited; it is copied
   * @return the save
   * @throws SaveException if the bytes are cut short, of a later version, past a limit, or no save
   */
  public static GameSave fromBytes(byte[] bytes) {
    if (bytes.length > Json.MOST_BYTES) {
      throw new SaveException(
          "The save has "
              + bytes.length
              + " bytes, which is past the limit of "
              + Json.MOST_BYTES_TEXT
              + ".");
    }
    return new GameSave(bytes.clone());
  }

  /**
   * Reads a save from a file.
   *
   * @param file the file
   * @return the save
   * @throws IOException if the file cannot be read
   * @throws SaveException as {@link #fromBytes} does
   */
  public static GameSave read(Path file) throws IOException {
    byte[] bytes = StoredFiles.read(file, Json.MOST_BYTES, Json.MOST_BYTES_TEXT);
    try {
      return new GameSave(bytes);
    } catch (SaveException failure) {
      throw new SaveException(file + ": " + failure.getMessage(), failure);
    }
  }

  /**
   * Returns the save as JSON.
   *
   * @return a new array
   * @throws SaveException if a state or a command cannot be encoded
   */
  public byte[] toBytes() {
    return bytes().clone();
  }

  /**
   * Writes the save, and waits until it is on the disk. A failure or a kill at any moment leaves
   * the old file or the new one. Missing directories are made.
   *
   * @param file the file to make or replace
   * @throws IOException if the file cannot be written
   * @throws SaveException if a state or a command cannot be encoded
   */
  public void write(Path file) throws IOException {
    requireNonNull(file, "file");
    byte[] content = bytes();
    StoredFiles.replace(file, out -> out.write(content));
  }

  /**
   * Describes what the game had that a save cannot hold, such as a coroutine or a timer with a
   * {@code Runnable}.
   *
   * @return an unmodifiable list, which is empty if the save is complete
   */
  public List<String> unsaved() {
    return unsaved.get();
  }

  byte[] bytes() {
    synchronized (lock) {
      if (bytes == null) {
        bytes = encoder.get();
      }
      return bytes;
    }
  }

  StoredSave stored() {
    synchronized (lock) {
      if (stored == null) {
        stored = StoredSave.parse(bytes());
      }
      return stored;
    }
  }
}
