package io.gameloop.testkit;

import io.gameloop.GameState;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * The loop of one test. It is chosen when the test first needs it, because another extension's
 * {@code beforeEach} may run after ours and inject a new loop into the {@link Driven} field.
 */
final class LoopFixture {
  private final ExtensionContext test;
  private final GameLoopConfig config;
  private @Nullable TestLoop driver;
  private @Nullable LateErrors lateErrors;

  LoopFixture(ExtensionContext test, GameLoopConfig config) {
    this.test = test;
    this.config = config;
  }

  synchronized TestLoop driver() {
    if (driver == null) {
      GameLoop driven = findDrivenLoop();
      if (driven == null) {
        driver = TestLoop.create(config);
      } else {
        lateErrors = LateErrors.checkedAfter(test);
        lateErrors.stopWatching(driven);
        driver = TestLoop.driving(driven);
      }
    }
    return driver;
  }

  /** Makes the current thread the loop thread, unless an adapter decides which thread that is. */
  void adoptThread() {
    GameLoop loop = driver().loop();
    if (!loop.isLoopThread() && !loop.stats().hasAdapter()) {
      loop.drain();
    }
  }

  /** Closes the driver, which fails the test if the loop has reported errors. */
  synchronized void finish() {
    if (driver == null) {
      return;
    }
    try {
      driver.close();
    } finally {
      if (lateErrors != null) {
        lateErrors.watch(driver.loop());
      }
    }
  }

  /** Returns null if no field has the annotation. */
  private @Nullable GameLoop findDrivenLoop() {
    List<GameLoop> open = new ArrayList<>();
    Field destroyed = null;
    for (Object instance : test.getRequiredTestInstances().getAllInstances()) {
      for (Field field : AnnotationSupport.findAnnotatedFields(instance.getClass(), Driven.class)) {
        GameLoop loop = read(field, instance);
        if (loop.getState() == GameState.DESTROYED) {
          destroyed = field;
        } else if (!open.contains(loop)) {
          open.add(loop);
        }
      }
    }
    if (open.size() > 1) {
      throw new ExtensionConfigurationException(
          open.size() + " loops are @Driven. Mark one, and use TestLoop.driving for the others.");
    }
    if (open.isEmpty() && destroyed != null) {
      throw new ExtensionConfigurationException(
          "The loop in the @Driven field "
              + destroyed.getName()
              + " is destroyed, so no frame would run. If the container was replaced, as by"
              + " @DirtiesContext, give a @Nested class a @Driven field of its own. If a test closes"
              + " the loop, give the next test a new container.");
    }
    return open.isEmpty() ? null : open.get(0);
  }

  private static GameLoop read(Field field, Object instance) {
    Object value = ReflectionSupport.tryToReadFieldValue(field, instance).toOptional().orElse(null);
    if (value instanceof GameLoop loop) {
      return loop;
    }
    throw new ExtensionConfigurationException(
        "The @Driven field %s must hold a GameLoop before each test, but holds %s. Inject it."
            .formatted(field.getName(), value));
  }
}
