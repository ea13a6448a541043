package io.gameloop.internal.coroutine;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.IScript;
import io.gameloop.coroutine.Routine;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.monitor.Origin;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.timer.Scheduler;
import io.gameloop.tools.ExternalCoroutine;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the coroutines of one loop share. */
public final class Coroutines {
  final Scheduler scheduler;
  final LoopThread thread;
  final ErrorReporter errors;
  final StackOverflowGuard overflowGuard = new StackOverflowGuard();
  private final String loopName;
  private final int maxScripts;
  private int scripts;

  public Coroutines(Scheduler scheduler, LoopThread thread, String loopName, int maxScripts) {
    this.scheduler = scheduler;
    this.thread = thread;
    this.errors = scheduler.errors();
    this.loopName = loopName;
    this.maxScripts = maxScripts;
  }

  /** Starts a routine in a scope and a channel. Any thread may call it. */
  public CoroutineHandle start(ScopeNode scope, Routine routine, String channel) {
    Coroutine coroutine = new Coroutine(this, requireNonNull(routine, "routine"), scope, null);
    Checks.channel(channel);
    scope.checkOpen();
    Origin.note(coroutine.codeClass());
    if (!thread.submit(
        "an outside startCoroutine", () -> coroutine.start(scheduler.channels().named(channel)))) {
      throw ScopeNode.loopIsDestroyed();
    }
    return coroutine;
  }

  /**
   * Describes a routine for a transition to wait for. It belongs to no scope.
   *
   * @param ended takes its failure, which is not reported, or null
   */
  public Coroutine onFrameTime(Routine routine, Consumer<@Nullable Throwable> ended) {
    Coroutine coroutine = new Coroutine(this, routine, null, ended);
    Origin.note(coroutine.codeClass());
    return coroutine;
  }

  /** Starts an external coroutine in a scope and a channel. Any thread may call it. */
  public ExternalCoroutine startExternal(
      ScopeNode scope, String channel, @Nullable String name, Class<?> code, Runnable onStop) {
    Checks.channel(channel);
    return new External(this, scope, channel, name, code, onStop)
        .start(coroutine -> coroutine.start(scheduler.channels().named(channel)));
  }

  /**
   * Starts an external coroutine for a transition. Any thread may call it.
   *
   * @param starter starts it on frame time or ends it, on the loop thread
   */
  public ExternalCoroutine startExternal(
      Consumer<Coroutine> starter, @Nullable String name, Class<?> code, Runnable onStop) {
    return new External(this, null, null, name, code, onStop).start(starter);
  }

  Script openScript(IScript body, Coroutine coroutine) {
    if (scripts == maxScripts) {
      throw new GameLoopException(
          "Cannot start the script "
              + body.getClass().getName()
              + ": the loop has its maximum of "
              + maxScripts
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
