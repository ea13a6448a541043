package io.gameloop.save;

import io.gameloop.tools.Capture;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the end of a game in memory, as two segments that each begin with an opening. When the
 * newer one has lasted the span, it takes the place of the older.
 */
final class RollingRecorder extends LineRecorder {
  private final long spanNanos;

  // These are guarded by the lock. The newer segment is null while there is no opening for one.
  private @Nullable Lines older;
  private @Nullable Lines newer = new Lines();
  private long newerNanos;
  private @Nullable Throwable failure;

  /** Only the loop thread uses it. */
  private boolean segmentDue;

  /** Through this the loop keeps the recorder for {@link GameRecorder#blackBoxOf}. */
  @Nullable GameRecorder owner;

  RollingRecorder(GameSaves saves, long spanNanos, int framesPerCheck) {
    super(saves, framesPerCheck);
    this.spanNanos = spanNanos;
  }

  @Override
  Lines lines() {
    return newer != null ? newer : new Lines();
  }

  @Override
  void turnEnded(long nanos) {
    newerNanos += Math.min(nanos, spanNanos - newerNanos);
    if (newer != null && newer.bytes() + (older == null ? 0 : older.bytes()) > MOST_HELD_BYTES) {
      // Only a game that cannot be captured for a long time, such as a stopped one, gets here.
      newer = older == null ? null : newer;
      older = null;
    }
    segmentDue = newer == null || newerNanos == spanNanos || newer.bytes() > MOST_HELD_BYTES / 2;
  }

  @Override
  public void frameEnded(boolean failed) {
    super.frameEnded(failed);
    Capture opening = segmentDue && !failed ? capture("an opening save") : null;
    if (opening != null) {
      beginSegment(opening);
    }
  }

  private synchronized void beginSegment(Capture opening) {
    if (!isStopped()) {
      older = newer;
      newer = new Lines();
      newerNanos = 0;
      beganWith(opening);
    }
    segmentDue = false;
  }

  @Override
  public void ended(@Nullable Throwable cause) {
    synchronized (this) {
      failure = cause;
      stop();
    }
    if (cause != null && !(cause instanceof CancellationException)) {
      tools.error("The recording has ended early: " + cause.getMessage(), cause);
    }
  }

  @Override
  synchronized StoredFiles.Content content() {
    if (newer == null || newer.isEmpty()) {
      throw new SaveException(
          "There is no recording to write, as the game "
              + (newer == null
                  ? "could not be saved for too long."
                  : "has not been saved for its opening yet."),
          failure);
    }
    Lines all = new Lines();
    all.add(Line.HEADER, 0);
    if (older != null) {
      all.addAll(older, 0);
    }
    all.addAll(newer, older == null ? 0 : 1);
    addTurnInProgress(all);
    return out -> {
      try (RecordingWriter writer = new RecordingWriter(out)) {
        all.writeTo(writer);
      }
    };
  }
}
