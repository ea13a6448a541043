package io.gameloop.spring;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.SmartLifecycle;

/**
 * Chooses the moment at which the games of a closing context end.
 *
 * <p>Games end before anything else hears of the close, so that their stop listeners can use every
 * bean. But a web request in flight may need a game, so Boot's graceful shutdown is begun first. A
 * request that is still running after a short wait may be one that only another listener or bean
 * will end, such as a stream of events. The close then goes on in Spring's order, and the games end
 * between the graceful shutdown and the stop of the web server.
 */
final class ContextClosing {
  /** Boot 3 and Boot 4 have this constant in different classes, and Boot is optional. */
  private static final int GRACEFUL_SHUTDOWN_PHASE = SmartLifecycle.DEFAULT_PHASE - 1024;

  private static final long SHORT_REQUEST_SECONDS = 2;

  private final List<Runnable> postponed = new ArrayList<>();

  private ContextClosing() {}

  /** Runs an action that ends games, now or later in the close, on the closing thread. */
  static void endGames(ConfigurableApplicationContext context, Runnable end) {
    ConfigurableListableBeanFactory beans = context.getBeanFactory();
    if (beans.getSingleton(BeanNames.CLOSING) instanceof ContextClosing closing) {
      closing.postponed.add(end);
      return;
    }
    List<SmartLifecycle> lifecycles = lifecyclesOf(beans);
    if (!context.isRunning()) {
      resumeExecutors(lifecycles);
    }
    CompletableFuture<Void> requestsEnded = shutDownGracefully(lifecycles);
    if (endsSoon(requestsEnded)) {
      end.run();
    } else {
      postpone(beans, requestsEnded).postponed.add(end);
    }
  }

  private static List<SmartLifecycle> lifecyclesOf(ConfigurableListableBeanFactory beans) {
    List<SmartLifecycle> built = new ArrayList<>();
    for (String name : beans.getBeanNamesForType(SmartLifecycle.class, false, false)) {
      if (beans.getSingleton(name) instanceof SmartLifecycle lifecycle) {
        built.add(lifecycle);
      }
    }
    return built;
  }

  /**
   * The executors of a paused or stopped context hold their tasks until they hear of the close,
   * which is after the games have waited for the saves among those tasks.
   */
  private static void resumeExecutors(List<SmartLifecycle> lifecycles) {
    for (SmartLifecycle lifecycle : lifecycles) {
      if (lifecycle instanceof Executor && !lifecycle.isRunning()) {
        lifecycle.start();
      }
    }
  }

  private static CompletableFuture<Void> shutDownGracefully(List<SmartLifecycle> lifecycles) {
    List<CompletableFuture<Boolean>> servers = new ArrayList<>();
    for (SmartLifecycle lifecycle : lifecycles) {
      if (lifecycle.getPhase() == GRACEFUL_SHUTDOWN_PHASE && lifecycle.isRunning()) {
        CompletableFuture<Boolean> idle = new CompletableFuture<>();
        servers.add(idle);
        lifecycle.stop(() -> idle.complete(true));
      }
    }
    return CompletableFuture.allOf(servers.toArray(CompletableFuture<?>[]::new));
  }

  private static boolean endsSoon(CompletableFuture<Void> requestsEnded) {
    return requestsEnded
        .thenApply(unused -> true)
        .completeOnTimeout(false, SHORT_REQUEST_SECONDS, SECONDS)
        .join();
  }

  /** Boot's own bean counts as stopped by now, so another has Spring wait for the requests. */
  private static ContextClosing postpone(
      ConfigurableListableBeanFactory beans, CompletableFuture<Void> requestsEnded) {
    ContextClosing closing = new ContextClosing();
    beans.registerSingleton(BeanNames.CLOSING, closing);
    beans.registerSingleton(
        BeanNames.CLOSING + "Requests",
        new Step(GRACEFUL_SHUTDOWN_PHASE, done -> requestsEnded.thenRun(done)));
    beans.registerSingleton(
        BeanNames.CLOSING + "Games",
        new Step(
            GRACEFUL_SHUTDOWN_PHASE - 1,
            done -> {
              closing.postponed.forEach(Runnable::run);
              done.run();
            }));
    return closing;
  }

  /** Work for one of Spring's shutdown phases, which calls back when it is done. */
  private record Step(int phase, Consumer<Runnable> work) implements SmartLifecycle {
    @Override
    public int getPhase() {
      return phase;
    }

    @Override
    public boolean isRunning() {
      return true;
    }

    @Override
    public void start() {}

    @Override
    public void stop() {
      stop(() -> {});
    }

    @Override
    public void stop(Runnable callback) {
      work.accept(callback);
    }
  }
}
