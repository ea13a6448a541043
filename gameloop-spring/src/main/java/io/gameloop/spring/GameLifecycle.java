package io.gameloop.spring;

import io.gameloop.GameLoopException;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.core.Ordered;

/**
 * Starts the game after all else in its context, and ends it before all else. No one of Spring's
 * hooks does both: the last lifecycle phase is shared with other beans, {@code stop()} on a context
 * publishes its event too late, and a failed refresh only destroys.
 */
final class GameLifecycle implements SmartInitializingSingleton, SmartLifecycle, DisposableBean {
  private final ConfigurableApplicationContext context;
  private final ContextContainer container;
  private final GameLoopStarter starter;
  private final AtomicBoolean ended = new AtomicBoolean();
  private volatile boolean running;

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
    ContextListener.add(context, ContextClosedEvent.class, ChildGames.ORDER + 1, this::end);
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
    // Added this late to come after other listeners of the lowest precedence.
    ContextListener.add(
        context, ContextRefreshedEvent.class, Ordered.LOWEST_PRECEDENCE, this::startGame);
  }

  private void startGame() {
    if (!container.isLevel()) {
      ChildGames.endWithAncestors(context, starter);
    }
    // A callback must not block, and GameRooms does its own waiting.
    if (GameLoop.active().isEmpty() && !container.isRoom()) {
      starter.start();
      container.refreshed();
      return;
    }
    CompletableFuture<Void> started = starter.startAsync();
    if (started.isCompletedExceptionally()) {
      throw started.handle((unused, failure) -> asStartFailure(failure)).join();
    }
    container.refreshed();
  }

  private static GameLoopException asStartFailure(Throwable failure) {
    return failure instanceof GameLoopException explained
        ? explained
        : new GameLoopException("The game failed to start: " + failure, failure);
  }

  @Override
  public void stop() {
    end();
  }

  @Override
  public void destroy() {
    end();
  }

  private void end() {
    if (ended.compareAndSet(false, true)) {
      container.leaveClosingToSpring();
      ChildGames.endChildrenOf(context);
      starter.close();
      running = false;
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
