package io.gameloop.save;

import io.gameloop.GameLoopException;
import io.gameloop.tools.Capture;
import io.gameloop.tools.IRecorder;
import io.gameloop.tools.Input;
import io.gameloop.tools.LoopTools;
import io.gameloop.tools.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a loop tells it into lines. The loop thread adds them and other threads take them, all
 * under this object's lock, which is never held while a file is touched or a game's code runs.
 */
abstract class LineRecorder implements IRecorder {
  /** The most memory that lines may hold. */
  static final long MOST_HELD_BYTES = 256 << 20;

  private static final int OBJECT_BYTES = 96;
  private static final int MOST_WARNINGS = 10;

  final LoopTools tools;
  final SaveFormat format;
  private final PayloadEncoder payloads;
  private final int framesPerCheck;
  private final Set<String> warnings = new HashSet<>();

  /** The size of the last check that was encoded, as an estimate of the next. */
  private volatile int checkBytes = 1024;

  private int framesSinceCheck;

  // These are guarded by the lock.
  private @Nullable Turn turn;
  private long turnNanos;
  private final List<Input> inputs = new ArrayList<>();
  private long inputBytes;
  private boolean closed;

  LineRecorder(GameSaves saves, int framesPerCheck) {
    this.tools = saves.loop().tools();
    this.format = saves.format();
    this.payloads = new PayloadEncoder(saves, this::noteAndWarn);
    this.framesPerCheck = framesPerCheck;
  }

  /** Returns where lines go now. The lock is held. */
  abstract Lines lines();

  /** Called on the loop thread after each turn that may have added lines, with the lock held. */
  abstract void turnEnded(long nanos);

  /** Returns a task that writes all so far to a file, and that may run on any thread. */
  abstract StoredFiles.Content content();

  /** Refuses a file that {@link #content} must not replace. */
  void checkTarget(Path file) throws IOException {}

  /** Ends the recording, and waits until it is complete. */
  void close() {
    stop();
  }

  /** Takes nothing more from the loop. */
  final synchronized void stop() {
    if (!closed) {
      addTurnInProgress(lines());
      turn = null;
      closed = true;
    }
  }

  final synchronized boolean isStopped() {
    return closed;
  }

  /** The lock is held. */
  final void addTurnInProgress(Lines to) {
    if (turn == Turn.FRAME && inputs.isEmpty()) {
      to.addFrame(turnNanos);
    } else if (turn != null) {
      to.add(new Line.TurnLine(turn, turnNanos, List.copyOf(inputs)), OBJECT_BYTES + inputBytes);
    }
  }

  private void endTurn() {
    if (turn != null) {
      addTurnInProgress(lines());
      turn = null;
      inputs.clear();
      inputBytes = 0;
      turnEnded(turnNanos);
    }
  }

  private synchronized void add(Line line, long bytes) {
    if (!closed) {
      lines().add(line, bytes);
    }
  }

  @Override
  public final void beganBeforeStart(long frameIndex, long workCount) {
    add(new Line.OpenBeforeStart(frameIndex, workCount), OBJECT_BYTES);
  }

  @Override
  public final void beganWith(Capture opening) {
    add(new Line.OpenWithSave(opening, format), checkBytes);
  }

  @Override
  public final synchronized void turnBegan(Turn next, long deltaNanos) {
    endTurn();
    turn = closed ? null : next;
    turnNanos = deltaNanos;
  }

  @Override
  public final void input(Input input) {
    Input stored = payloads.encode(input);
    if (stored == null) {
      return;
    }
    long bytes =
        stored.payload() instanceof StoredValue value
            ? value.value().length()
            : stored.payload() instanceof GameSave save ? save.bytes().length : 0;
    synchronized (this) {
      if (turn != null) {
        inputs.add(stored);
        inputBytes += OBJECT_BYTES + bytes;
      }
    }
  }

  @Override
  public final synchronized void note(String what) {
    add(new Line.Note(what), OBJECT_BYTES);
    if (!closed) {
      turnEnded(0); // Calls that are only noted come in no turn, but their notes take memory too.
    }
  }

  final void noteAndWarn(String what) {
    note(what);
    warn(what);
  }

  private void warn(String what) {
    synchronized (warnings) {
      if (warnings.size() == MOST_WARNINGS || !warnings.add(what)) {
        return;
      }
    }
    tools.warn("The recording is not exact, because of " + what);
  }

  @Override
  public void frameEnded(boolean failed) {
    synchronized (this) {
      endTurn();
    }
    if (framesPerCheck > 0 && ++framesSinceCheck >= framesPerCheck) {
      framesSinceCheck = 0;
      Capture capture = failed ? null : capture("a check");
      if (capture != null) {
        add(() -> encodeCheck(capture), checkBytes);
      }
    }
  }

  /** Returns null if the game is not started, or if a saveable fails, which is noted. */
  final @Nullable Capture capture(String purpose) {
    try {
      return tools.captureNow().orElse(null);
    } catch (GameLoopException failure) {
      noteAndWarn(purpose + " that could not be made: " + failure.getMessage());
      return null;
    }
  }

  private byte[] encodeCheck(Capture capture) {
    try {
      byte[] line = Checks.encode(capture, format);
      checkBytes = line.length;
      return line;
    } catch (SaveException failure) {
      String what = "a check that could not be made: " + failure.getMessage();
      warn(what);
      return new Line.Note(what).encode();
    }
  }
}
