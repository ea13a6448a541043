package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.Step;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells one notification to a list of elements in turn, and waits for the work of each. */
public final class Notifier implements Step {
  /** The transition, batch or removal that a notifier works for. */
  public interface Owner {
    Activity activity();

    /** Returns whether it is this owner's job to call that element now. */
    boolean includes(ListeningElement element);

    /** Called when a listener and its work are done, with the failure that has been reported. */
    void listenerDone(
        ListeningElement element, Notification notification, @Nullable Throwable failure);
  }

  private final Owner owner;
  private final Notification notification;
  private final Supplier<List<ListeningElement>> source;
  private final Consumer<@Nullable Throwable> done = this::done;
  private @Nullable List<ListeningElement> elements;
  private int next;
  private @Nullable ListeningElement awaited;

  /**
   * @param source is asked for the elements when the first is to be called
   */
  public Notifier(Owner owner, Notification notification, Supplier<List<ListeningElement>> source) {
    this.owner = owner;
    this.notification = notification;
    this.source = source;
  }

  @Override
  public boolean advance() {
    if (elements == null) {
      elements = source.get();
    }
    if (next == elements.size()) {
      return false;
    }
    ListeningElement element = elements.get(next++);
    if (!owner.includes(element)) {
      return true;
    }
    if (element.runningListener() != null) {
      awaited = element;
      element.handOver(done);
    } else if (element.needs(notification)) {
      awaited = element;
      element.hear(notification, owner.activity(), done);
    }
    return true;
  }

  private void done(@Nullable Throwable failure) {
    ListeningElement element = requireNonNull(awaited);
    awaited = null;
    owner.listenerDone(element, notification, failure);
  }

  @Override
  public boolean isWaiting() {
    return awaited != null;
  }

  @Override
  public void stopWaiting() {
    if (awaited != null) {
      awaited.stopWaiting();
    }
  }

  @Override
  public @Nullable String awaitedListener() {
    return awaited == null ? null : awaited.runningListener();
  }
}
