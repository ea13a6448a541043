package io.gameloop.spring;

import static org.assertj.core.api.Assertions.catchThrowable;

import io.gameloop.IGameLoopLogger;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** Makes real contexts that share a journal and a log, and closes them after the test. */
final class Contexts implements AfterEachCallback {
  final Journal journal = new Journal();
  final List<String> warnings = new CopyOnWriteArrayList<>();
  final List<Throwable> errors = new CopyOnWriteArrayList<>();
  final GameLoopConfig config = GameLoopConfig.defaults().withLogger(this::log);
  private final Deque<ConfigurableApplicationContext> opened = new ArrayDeque<>();

  /** A started game whose frames the test supplies. */
  AnnotationConfigApplicationContext game(Class<?>... components) {
    return game(context -> {}, components);
  }

  AnnotationConfigApplicationContext game(
      Consumer<AnnotationConfigApplicationContext> setUp, Class<?>... components) {
    return threaded(
        setUp.andThen(
            context -> context.registerBean(IUpdateAdapter.class, () -> IUpdateAdapter.MANUAL)),
        components);
  }

  /** A started game on the default adapter. */
  AnnotationConfigApplicationContext threaded(
      Consumer<AnnotationConfigApplicationContext> setUp, Class<?>... components) {
    return plain(
        setUp.andThen(context -> context.register(GameLoopConfiguration.class)), components);
  }

  /** A context with no loop. */
  AnnotationConfigApplicationContext plain(
      Consumer<AnnotationConfigApplicationContext> setUp, Class<?>... components) {
    AnnotationConfigApplicationContext context = closing(new AnnotationConfigApplicationContext());
    context.registerBean(Journal.class, () -> journal);
    context.registerBean(GameLoopConfig.class, () -> config);
    setUp.accept(context);
    for (Class<?> component : components) {
      context.register(component);
    }
    context.refresh();
    return context;
  }

  AnnotationConfigApplicationContext child(ApplicationContext parent, Class<?>... components) {
    AnnotationConfigApplicationContext child = closing(new AnnotationConfigApplicationContext());
    child.setParent(parent);
    child.register(components);
    child.refresh();
    return child;
  }

  Throwable failureOf(Class<?>... components) {
    return catchThrowable(() -> game(components));
  }

  /** What the journal gains in one frame. */
  List<String> frame(ApplicationContext context) {
    journal.take();
    context.getBean(GameLoop.class).step(1);
    return journal.take();
  }

  <C extends ConfigurableApplicationContext> C closing(C context) {
    opened.push(context);
    return context;
  }

  void log(IGameLoopLogger.Level level, String message, Throwable cause) {
    if (level == IGameLoopLogger.Level.WARNING) {
      warnings.add(message);
    } else if (level == IGameLoopLogger.Level.ERROR) {
      errors.add(cause);
    }
  }

  @Override
  public void afterEach(ExtensionContext test) {
    opened.forEach(ConfigurableApplicationContext::close);
  }
}
