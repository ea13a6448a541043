package io.gameloop.internal.coroutine;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.coroutine.IScript;
import io.gameloop.coroutine.Routine;
import io.gameloop.coroutine.ScriptContext;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.Text;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Straight-line code on a thread of its own, which strictly takes turns with the loop's. */
final class Script implements ScriptContext {
  /** Unwinds a script. It is an error so that {@code catch (Exception e)} lets it pass. */
  private static final class Stopped extends Error {
    private static final long serialVersionUID = 1;

    Stopped() {
      super("The script was stopped. Let this error pass.", null, false, false);
    }
  }

  private final IScript body;
  private final Coroutine coroutine;
  private final Coroutines shared;
  private final ScriptThread scriptThread;

  // The script thread's hand-over orders every access to these.
  private @Nullable Routine awaited;
  private @Nullable Throwable failure;
  private boolean stopped;
  private boolean ended;

  Script(IScript body, Coroutine coroutine, Coroutines shared, String threadName) {
    this.body = body;
    this.coroutine = coroutine;
    this.shared = shared;
    this.scriptThread = new ScriptThread(shared.thread, threadName, this::run);
  }

  /**
   * Gives it a turn.
   *
   * @param thrown what its {@code await} throws, if anything
   * @return what it awaits next, or null if it has ended
   */
  @Nullable Routine resume(@Nullable Throwable thrown) {
    failure = thrown;
    awaited = null;
    try {
      scriptThread.lend(this::reportLongTurn);
    } catch (OutOfMemoryError noThread) {
      failure = noThread;
      ended = true;
    }
    if (ended) {
      scriptThread.awaitThreadEnd();
      shared.scriptEnded();
    }
    return awaited;
  }

  /** Unwinds it, and returns what it threw on the way, if that is not the error that stops it. */
  @Nullable Throwable stop() {
    stopped = true;
    resume(null);
    return failure;
  }

  /** How it ended. */
  @Nullable Throwable failure() {
    return failure;
  }

  private void run() {
    try {
      body.run(this);
      failure = null;
    } catch (Stopped expected) {
      failure = null;
    } catch (Throwable thrown) {
      failure = ErrorReporter.unwrap(thrown);
    }
    ended = true;
  }

  @Override
  public void await(Routine step) {
    requireNonNull(step, "step");
    if (!scriptThread.isScriptThread() || !shared.thread.isInside()) {
      throw new IllegalStateException(
          "await() belongs in its own script's code, but was called on thread "
              + Text.quote(Thread.currentThread().getName()));
    }
    if (!stopped) {
      awaited = step;
      scriptThread.handBack();
    }
    if (stopped) {
      throw new Stopped();
    }
    Throwable thrown = failure;
    if (thrown instanceof RuntimeException unchecked) {
      throw unchecked;
    } else if (thrown instanceof Error error) {
      throw error;
    } else if (thrown != null) {
      throw new CompletionException(thrown);
    }
  }

  @Override
  @SuppressWarnings("NullAway") // The result is null only if the work's is.
  public <T extends @Nullable Object> T await(CompletionStage<T> work) {
    requireNonNull(work, "work");
    AtomicReference<T> result = new AtomicReference<>();
    // Only once the work is done, since a stage keeps its continuations even if the script ends.
    await(
        Routine.sequence(
            Routine.future(() -> work), Routine.future(() -> work.thenAccept(result::set))));
    return result.get();
  }

  private void reportLongTurn(Thread script) {
    coroutine.report(
        new GameLoopException(
            "The script "
                + body.getClass().getName()
                + " has kept its turn for over "
                + Text.duration(shared.thread.slowWaitNanos())
                + ", and the loop waits for it. A script must not block, or need a lock that the"
                + " loop's thread holds.\n"
                + Text.stack(script)
                + "\n"
                + Text.stack(Thread.currentThread())));
  }
}
