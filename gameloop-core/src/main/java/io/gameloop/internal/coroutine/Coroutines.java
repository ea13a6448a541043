package io.gameloop.internal.coroutine;

import io.gameloop.GameLoopException;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.IScript;
import io.gameloop.coroutine.Routine;
import io.gameloop.internal.fault.Faults;
import io.gameloop.internal.scope.Owner;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.timer.Scheduler;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the coroutines of one loop share. */
public final class Coroutines {
  final Scheduler scheduler;
  final LoopThread thread;
  final Faults faults;
  final Nesting nesting = new Nesting();
  private final String loopName;
  private final int mostScripts;
  private int scripts;

  public Coroutines(Scheduler scheduler, LoopThread thread, String loopName, int mostScripts) {
    this.scheduler = scheduler;
    this.thread = thread;
    this.faults = scheduler.faults();
    this.loopName = loopName;
    this.mostScripts = mostScripts;
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  public LoopThread thread() {
    return thread;
  }

  /** Starts a routine in an owner and a channel. Returns null if the loop has closed. */
  public @Nullable CoroutineHandle start(Routine routine, Owner owner, String channel) {
    Coroutine coroutine = new Coroutine(this, routine, owner, null);
    return thread.submit(() -> coroutine.start(scheduler.channels().named(channel)))
        ? coroutine
        : null;
  }

  /**
   * Describes a routine for a transition to wait for. It belongs to no scope.
   *
   * @param ended takes its failure, which is not reported, or null
   */
  public Coroutine onFrameTime(Routine routine, Consumer<@Nullable Throwable> ended) {
    return new Coroutine(this, routine, null, ended);
  }

  Script openScript(IScript body, Coroutine coroutine) {
    if (scripts == mostScripts) {
      throw new GameLoopException(
          "Cannot start the script "
              + body.getClass().getName()
              + ": the loop has its maximum of "
              + mostScripts
              + " live scripts. Raise withMaxScripts, or use a sequence or a generator, which need"
              + " no thread.");
    }
    Script script = new Script(body, coroutine, this, loopName + "-script");
    scripts++;
    return script;
  }

  void scriptEnded() {
    scripts--;
  }
}
