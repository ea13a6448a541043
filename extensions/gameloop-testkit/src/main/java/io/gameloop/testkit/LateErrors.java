package io.gameloop.testkit;

import io.gameloop.GameState;
import io.gameloop.Subscription;
import io.gameloop.runtime.GameLoop;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store;

/**
 * Collects the errors that {@link Driven} loops report between and after the tests of one top-level
 * class, which is when a container closes them. JUnit closes the values in a store after every
 * extension's callbacks, so the checks do not depend on the order of extensions.
 */
final class LateErrors {
  private static final Namespace NAMESPACE = Namespace.create(LateErrors.class);

  private final ReportedErrors errors = new ReportedErrors();
  private final Map<GameLoop, Subscription> watched = new HashMap<>();

  private LateErrors() {}

  /** Returns the errors of a test's class, and has them checked after the test and the class. */
  static synchronized LateErrors checkedAfter(ExtensionContext test) {
    Store ofClass = topLevelClassOf(test).getStore(NAMESPACE);
    LateErrors late = ofClass.get(LateErrors.class, LateErrors.class);
    if (late == null) {
      late = new LateErrors();
      ofClass.put(LateErrors.class, late);
      ofClass.put(OnClose.class, new OnClose(late::finish));
    }
    test.getStore(NAMESPACE).put(OnClose.class, new OnClose(late::check));
    return late;
  }

  synchronized void watch(GameLoop loop) {
    watched.keySet().removeIf(earlier -> earlier.getState() == GameState.DESTROYED);
    watched.computeIfAbsent(loop, key -> loop.onError(errors::add));
  }

  /** Leaves a loop's errors to the test that is about to drive it. */
  synchronized void stopWatching(GameLoop loop) {
    Subscription subscription = watched.remove(loop);
    if (subscription != null) {
      subscription.close();
    }
  }

  private void check() {
    errors.failIfAny(
        "That was after a test had driven it, as when its container closes. To expect such an"
            + " error, close the container in the test and call takeErrors().");
  }

  private synchronized void finish() {
    watched.values().forEach(Subscription::close);
    check();
  }

  private static ExtensionContext topLevelClassOf(ExtensionContext context) {
    return context
        .getParent()
        .filter(parent -> parent.getTestClass().isPresent())
        .map(LateErrors::topLevelClassOf)
        .orElse(context);
  }

  /** Runs an action when its store closes. */
  @SuppressWarnings("deprecation") // Before 5.13, JUnit closes only a CloseableResource.
  private record OnClose(Runnable action) implements AutoCloseable, Store.CloseableResource {
    @Override
    public void close() {
      action.run();
    }
  }
}
