package io.gameloop.engine;

import io.gameloop.IGameRegistry;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.kernel.LoopInternals;
import io.gameloop.runtime.GameLoop;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The stage of an engine, a root container or a room. */
final class OwnedLoop implements Stage {
  private final GameLoop loop;
  private final @Nullable IUpdateAdapter adapter;

  /** A null adapter stands for a thread at the loop's fixed timestep. */
  OwnedLoop(GameLoop loop, @Nullable IUpdateAdapter adapter) {
    this.loop = loop;
    this.adapter = adapter;
  }

  @Override
  public GameLoop loop() {
    return loop;
  }

  @Override
  public IGameRegistry registry() {
    return loop;
  }

  @Override
  public Optional<StageStartup> owner() {
    return Optional.empty();
  }

  @Override
  public void watch(StageStartup startup) {
    LoopInternals internals = LoopInternals.of(loop);
    if (internals.attachment(StageStartup.class, () -> startup) != startup) {
      throw new IllegalStateException(
          "The loop \""
              + loop.getConfig().getName()
              + "\" already has a starter or an engine. A child container must join it, or own a"
              + " loop of its own.");
    }
    internals.onClosing(startup::closing);
    internals.onDestroyed(startup::closed);
  }

  @Override
  public void launch(Runnable firstStep) {
    LoopInternals internals = LoopInternals.of(loop);
    if (adapter != IUpdateAdapter.MANUAL) {
      // Queued before any frame can come, so that the very first frame begins with it.
      internals.nextFrame(firstStep);
      loop.setUpdateAdapter(
          adapter != null ? adapter : FixedRateAdapter.every(loop.getConfig().getFixedTimestep()));
    }
    // A host's own thread, like a caller with no adapter, need not wait for a frame.
    internals.submit(firstStep);
  }

  @Override
  public CompletableFuture<Void> begin() {
    return loop.getConfig().isAutoStart() ? loop.startAsync() : loop.initializeAsync();
  }

  @Override
  public boolean isClosing() {
    return LoopInternals.of(loop).isClosing();
  }

  @Override
  public CompletableFuture<Void> close() {
    return loop.closeAsync();
  }
}
