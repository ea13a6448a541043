package io.gameloop.save;

import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A recording that {@link GameRecorder} made. It can be played in any number of games.
 *
 * <p>It is played in a <b>new game</b>: a loop that is driven by hand and has run no frame, whether
 * or not its container has started it. Call the methods that play on the thread that drives that
 * loop. After the recording's end or a divergence, the loop goes on as any other.
 */
public final class GameReplay {
  private final ParsedRecording recording;
  private final Map<GameLoop, Playback> playbacks = new ConcurrentHashMap<>();

  GameReplay(ParsedRecording recording) {
    this.recording = recording;
  }

  /**
   * Reads a recording. It stays packed in memory, along with its parsed lines if those take no more
   * than 32 MiB and a sixteenth of the heap. One that was cut short, as by a kill, plays up to its
   * last whole frame.
   *
   * @param file the file
   * @return the recording
   * @throws IOException if the file cannot be read
   * @throws SaveException if it is damaged, of a later version, past a limit, or no recording
   */
  public static GameReplay read(Path file) throws IOException {
    byte[] bytes = StoredFiles.read(file, LineInput.MOST_FILE_BYTES, LineInput.MOST_FILE_TEXT);
    try {
      return new GameReplay(new ParsedRecording(bytes, ParsedRecording.MOST_KEPT_BYTES));
    } catch (SaveException failure) {
      throw new SaveException(file + ": " + failure.getMessage(), failure);
    }
  }

  /**
   * {@return the number of frames that it holds} A recording that opens with a save does not begin
   * at frame index 0.
   */
  public long frames() {
    return recording.frames();
  }

  /**
   * Plays all of it, or all that is left, as fast as it goes. It starts the game if need be. A
   * failure that leaves a frame leaves this method.
   *
   * @param saves a new game, or one in which this replay has begun
   * @return the first divergence, at which it has stopped, or empty if there is none
   * @throws IllegalStateException if the game is not new, has an adapter, or is being recorded
   * @throws SaveException if the opening save, a command, an event or a check does not fit the game
   */
  public Optional<Divergence> play(GameSaves saves) {
    return playTo(saves, Long.MAX_VALUE);
  }

  /**
   * Plays until {@code getFrameIndex()} has reached a frame, or the recording ends. Called again
   * with a later frame, it goes on. It runs no frame if the game is already there or beyond.
   *
   * <p>Asked for {@code getFrameIndex() + 1}, it runs at most one frame, even if a recorded restore
   * sets the index back. A window that asks for that each time shows every frame.
   *
   * @param saves a new game, or one in which this replay has begun
   * @param frame the frame index to stop at
   * @return the first divergence, at which it has stopped for good, or empty if there is none yet
   * @throws IllegalStateException as {@link #play} does
   * @throws SaveException likewise
   */
  public Optional<Divergence> playTo(GameSaves saves, long frame) {
    GameLoop loop = saves.loop();
    Playback playback = playbacks.get(loop);
    if (playback == null) {
      playback = new Playback(recording, saves);
      playbacks.put(loop, playback);
      loop.whenDestroyed().whenComplete((nothing, failure) -> playbacks.remove(loop));
    }
    return playback.playTo(frame);
  }
}
