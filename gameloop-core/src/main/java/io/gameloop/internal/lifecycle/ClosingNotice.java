package io.gameloop.internal.lifecycle;

import io.gameloop.internal.element.ListeningElement;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.Sequence;
import io.gameloop.internal.sequence.Step;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls the {@code onClosing} listeners and waits for their work. It is no transition, so the game
 * goes on meanwhile, with its pauses, scene changes and new elements.
 */
final class ClosingNotice {
  private final DeferredWork deferred;
  private final Iterator<ListeningElement> elements;
  private final Sequence steps = new Sequence(this::wake);
  private final Runnable done;
  private @Nullable Throwable failure;
  private boolean over;

  ClosingNotice(DeferredWork deferred, List<ListeningElement> elements, Runnable done) {
    this.deferred = deferred;
    this.elements = elements.iterator();
    this.done = done;
    steps.thenRun(this::callNext);
  }

  /** Goes on when the current pass or listener has ended. */
  void wake() {
    deferred.afterPass(this::advance);
  }

  private void advance() {
    if (!over && !steps.isWaiting()) {
      wake(); // First, in case the listener calls System.exit.
      if (!steps.advance()) {
        over = true;
        done.run();
      }
    }
  }

  private void callNext() {
    while (elements.hasNext()) {
      Step call = elements.next().closingCall(this::listenerDone);
      if (call != null) {
        steps.then(call).thenRun(this::callNext);
        return;
      }
    }
  }

  private void listenerDone(@Nullable Throwable cause) {
    failure = failure != null ? failure : cause;
    wake();
  }

  /** Calls the remaining listeners without waiting for any work. */
  void hurry() {
    steps.hurry();
    wake();
  }

  @Nullable String awaitedListener() {
    return steps.awaitedListener();
  }

  /** Returns the first failure of a listener, or null. */
  @Nullable Throwable failure() {
    return failure;
  }
}
