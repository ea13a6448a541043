package io.gameloop.save;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Records into a file, on a thread of its own. */
final class FileRecorder extends LineRecorder {
  /** A kill loses about this much of the game. */
  private static final long FLUSH_NANOS = 200_000_000;

  /** A loop that is stepped as fast as it goes wakes the thread when this much is waiting. */
  private static final long WAKE_BYTES = 1 << 20;

  private final Path file;
  private final Thread thread;

  /** Is held while the file is used, and taken before this object's own lock. */
  private final Object fileLock = new Object();

  private final FileChannel channel;
  private final RecordingWriter writer;

  private Lines waiting = new Lines();
  private boolean woken;
  private volatile @Nullable SaveException failure;
  private final AtomicBoolean reported = new AtomicBoolean();

  /** Whether the loop may still call, and so can be made to report a failure. */
  private volatile boolean attached = true;

  FileRecorder(GameSaves saves, Path file, int framesPerCheck) throws IOException {
    super(saves, framesPerCheck);
    this.file = file;
    StoredFiles.createParent(file);
    channel =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            StandardOpenOption.TRUNCATE_EXISTING);
    writer = new RecordingWriter(Channels.newOutputStream(channel));
    waiting.add(Line.HEADER, 0);
    thread = new Thread(this::run, "gameloop-recorder");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  Lines lines() {
    return waiting;
  }

  @Override
  void turnEnded(long nanos) {
    if (waiting.bytes() > WAKE_BYTES) {
      if (!woken) {
        woken = true;
        LockSupport.unpark(thread);
      }
      if (waiting.bytes() > MOST_HELD_BYTES) {
        fail(new IOException("The disk has fallen " + (MOST_HELD_BYTES >> 20) + " MiB behind"));
      }
    }
  }

  @Override
  public void frameEnded(boolean failed) {
    SaveException known = failure;
    if (known != null && reported.compareAndSet(false, true)) {
      throw known; // The loop reports it, and drops this recorder.
    }
    super.frameEnded(failed);
  }

  @Override
  public void ended(@Nullable Throwable cause) {
    if (cause != null && !(cause instanceof CancellationException)) {
      fail(cause);
    }
    detach();
  }

  private void detach() {
    attached = false;
    stop();
    LockSupport.unpark(thread);
    logIfUnreported();
  }

  private synchronized void fail(Throwable cause) {
    if (failure == null) {
      failure =
          new SaveException(
              "The recording to " + file + " has ended early: " + cause.getMessage(), cause);
    }
    stop();
    waiting = new Lines();
  }

  private void logIfUnreported() {
    SaveException known = failure;
    if (known != null && !attached && reported.compareAndSet(false, true)) {
      tools.error(String.valueOf(known.getMessage()), known);
    }
  }

  private void run() {
    try (channel) {
      for (boolean last = false; !last; ) {
        LockSupport.parkNanos(FLUSH_NANOS);
        last = isStopped();
        writeWaiting(last);
      }
      if (Files.isRegularFile(file)) {
        channel.force(true);
      }
    } catch (IOException | RuntimeException | Error cause) {
      fail(cause);
    }
    logIfUnreported();
  }

  /** Returns the turn that was in progress when it took the lines. */
  private Lines writeWaiting(boolean complete) throws IOException {
    synchronized (fileLock) {
      Lines taken;
      Lines inProgress = new Lines();
      synchronized (this) {
        taken = waiting;
        waiting = new Lines();
        woken = false;
        addTurnInProgress(inProgress);
      }
      try {
        taken.writeTo(writer);
        if (complete && failure == null) {
          writer.close();
        } else if (!taken.isEmpty()) {
          writer.flush();
        }
      } catch (IOException | RuntimeException cause) {
        fail(cause);
      }
      return inProgress;
    }
  }

  @Override
  StoredFiles.Content content() {
    return out -> {
      Lines inProgress;
      synchronized (fileLock) {
        inProgress = writeWaiting(true);
        SaveException known = failure;
        if (known != null) {
          throw known;
        }
        Files.copy(file, out);
      }
      try (RecordingWriter rest = new RecordingWriter(out)) {
        inProgress.writeTo(rest);
      }
    };
  }

  @Override
  void checkTarget(Path target) throws IOException {
    if (Files.exists(target) && Files.isSameFile(target, file)) {
      throw new IOException(target + " is the file that is being recorded to. Write to another.");
    }
  }

  @Override
  void close() {
    detach();
    boolean interrupted = false;
    while (thread.isAlive() && thread != Thread.currentThread()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
