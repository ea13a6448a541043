package io.gameloop.spring;

import io.gameloop.GameLoopException;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.core.Ordered;

/**
 * Starts the game after everything else in its context, and ends it before everything else. This
 * takes several of Spring's hooks: the last lifecycle phase is shared with other beans, {@code
 * stop()} on a context publishes its event too late, and a failed refresh may only destroy beans.
 */
final class GameLifecycle implements SmartInitializingSingleton, SmartLifecycle, DisposableBean {
  private final ConfigurableApplicationContext context;
  private final ContextContainer container;
  private final GameLoopStarter starter;
  private final AtomicBoolean ended = new AtomicBoolean();
  private volatile boolean running;
  private volatile boolean leftWaitingForFrames;
  private volatile @Nullable CheckpointPause checkpointPause;

  GameLifecycle(
      ConfigurableApplicationContext context, ContextContainer container, GameLoopStarter starter) {
    this.context = context;
    this.container = container;
    this.starter = starter;
  }

  @Override
  public void afterSingletonsInstantiated() {
    container.buildSystems(starter.loop());
    // A system may reach any bean through a provider, so the game depends on all of them.
    ConfigurableListableBeanFactory beans = context.getBeanFactory();
    for (String name : beans.getSingletonNames()) {
      if (!name.equals(BeanNames.LIFECYCLE)) {
        beans.registerDependentBean(name, BeanNames.LIFECYCLE);
      }
    }
    // Spring stops only what is running, and a refresh may fail before the game has started.
    running = true;
    ContextListener.add(
        context,
        ContextClosedEvent.class,
        ChildGames.ORDER + 1,
        () -> ContextClosing.endGames(context, this::end));
    // Added this late to come after other listeners of the lowest precedence.
    ContextListener.add(
        context, ContextRefreshedEvent.class, Ordered.LOWEST_PRECEDENCE, this::startGame);
  }

  /**
   * Returns false, as the game is started by a listener. To start this bean, Spring would first
   * start every bean that it depends on, even a plain {@code Lifecycle} that was not to be started.
   */
  @Override
  public boolean isAutoStartup() {
    return false;
  }

  @Override
  public void start() {
    if (ended.get()) {
      throw new IllegalStateException(
          "The game of "
              + context.getDisplayName()
              + " ended when the context was stopped, and cannot start again. Make a new context,"
              + " or use IGameManager's stopAsync() and startAsync() instead.");
    }
    running = true;
    CheckpointPause pause = checkpointPause;
    if (pause != null) {
      checkpointPause = null;
      pause.end();
    }
  }

  private void startGame() {
    if (!container.isLevel()) {
      ChildGames.endWithAncestors(context, starter);
    }
    CompletableFuture<Void> started = starter.startAsync();
    // A callback must not block, and GameRooms does its own waiting.
    if (GameLoop.active().isEmpty() && !container.isRoom()) {
      leftWaitingForFrames = !new StartWait(starter, container.adapterOfLoop()).await(started);
    } else if (started.isCompletedExceptionally()) {
      throw started.handle((result, failure) -> asStartFailure(failure)).join();
    }
    var unused = started.thenRun(container::checkChannelUse);
    container.refreshed();
  }

  private static GameLoopException asStartFailure(Throwable failure) {
    return failure instanceof GameLoopException explained
        ? explained
        : new GameLoopException("The game failed to start: " + failure, failure);
  }

  @Override
  public void stop() {
    if (context.isClosed()) {
      ContextClosing.endGames(context, this::end);
    } else if (CheckpointPause.isCheckpointBeingTaken()) {
      CheckpointPause pause = new CheckpointPause(context, starter.loop());
      checkpointPause = pause;
      running = false;
      pause.begin();
    } else {
      end();
    }
  }

  @Override
  public void destroy() {
    end();
  }

  private void end() {
    if (ended.compareAndSet(false, true)) {
      container.leaveClosingToSpring();
      container.checkChannelUse();
      detachHostThatNeverRan();
      ChildGames.endChildrenOf(context);
      starter.close();
      running = false;
    }
  }

  /** A close would otherwise wait its whole timeout for a host that was never launched. */
  private void detachHostThatNeverRan() {
    GameLoop loop = starter.loop();
    if (leftWaitingForFrames
        && !container.isLevel()
        && loop.getFrameIndex() == 0
        && !loop.isLoopThread()) {
      // The close is asked for first, so that the start which is still queued does not run here.
      var unused = starter.closeAsync();
      loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    }
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  /** Overrides a method of Spring 7, whose tests would otherwise stop a cached context's game. */
  public boolean isPauseable() {
    return false;
  }
}
