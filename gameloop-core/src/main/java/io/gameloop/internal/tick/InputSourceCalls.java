package io.gameloop.internal.tick;

import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInputSource;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopThread;
import java.util.concurrent.CompletableFuture;

/** Stands in the lists for an input source, so that a journal sees its ticks or replaces them. */
final class InputSourceCalls
    implements IGameEarlyTickable,
        IGameFixedTickable,
        IGameTickable,
        IUpdateable,
        IGameAsyncTickable,
        IGameLateTickable {
  private static final CompletableFuture<?> NO_WORK = CompletableFuture.completedFuture(null);

  private final IGameInputSource source;
  private final LoopThread thread;

  InputSourceCalls(IGameInputSource source, LoopThread thread) {
    this.source = source;
    this.thread = thread;
  }

  @Override
  public void earlyTick(float deltaTime) {
    call(CallKind.EARLY, deltaTime);
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    call(CallKind.FIXED, fixedDeltaTime);
  }

  @Override
  public void tick(float deltaTime) {
    call(CallKind.TICK, deltaTime);
  }

  @Override
  public void onUpdate() {
    call(CallKind.UPDATE, 0);
  }

  @Override
  public CompletableFuture<?> tickAsync(float deltaTime) {
    return call(CallKind.ASYNC, deltaTime);
  }

  @Override
  public void lateTick(float deltaTime) {
    call(CallKind.LATE, deltaTime);
  }

  private CompletableFuture<?> call(CallKind kind, float delta) {
    Journal journal = thread.journal();
    if (journal == null) {
      return callSource(kind, delta);
    }
    if (!journal.beginSource()) {
      return NO_WORK;
    }
    try {
      return callSource(kind, delta);
    } finally {
      journal.endSource();
    }
  }

  private CompletableFuture<?> callSource(CallKind kind, float delta) {
    switch (kind) {
      case EARLY -> ((IGameEarlyTickable) source).earlyTick(delta);
      case FIXED -> ((IGameFixedTickable) source).fixedTick(delta);
      case TICK -> ((IGameTickable) source).tick(delta);
      case UPDATE -> ((IUpdateable) source).onUpdate();
      case LATE -> ((IGameLateTickable) source).lateTick(delta);
      default -> {
        return ((IGameAsyncTickable) source).tickAsync(delta);
      }
    }
    return NO_WORK;
  }
}
