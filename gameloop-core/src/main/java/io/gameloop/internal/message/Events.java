package io.gameloop.internal.message;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.Subscription;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.error.HeapReserve;
import io.gameloop.internal.monitor.Origin;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.order.TypeIndex;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.EventSites;
import io.gameloop.tools.Input;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Implements {@code publish} and {@code subscribe}. Any thread may call those. */
public final class Events {
  private static final int DEEPEST = 64;

  private final LoopThread thread;
  private final ElementOrder order;
  private final ErrorReporter errors;
  private final Profiler profiler;

  /** Both are null until the first subscription. */
  private @Nullable TypeIndex<EventSubscription> types;

  private @Nullable Set<EventSubscription> all;

  private long nextNumber;
  private int depth;

  /** The types of the events that are being given up, innermost first; or null if none are. */
  private @Nullable Set<String> runaway;

  public Events(LoopThread thread, ElementOrder order, ErrorReporter errors, Profiler profiler) {
    this.profiler = profiler;
    this.thread = thread;
    this.order = order;
    this.errors = errors;
  }

  public Subscription subscribe(ScopeNode scope, Class<?> type, Consumer<?> listener) {
    Origin.note(listener, "listener");
    if (requireNonNull(type, "type").isPrimitive()) {
      throw new IllegalArgumentException(
          "No event is an instance of the primitive type " + type + ". Use its wrapper class.");
    }
    scope.checkOpen();
    EventSubscription subscription = new EventSubscription(type, listener, scope, this::closed);
    if (!thread.submit("an outside subscribe", () -> add(subscription))) {
      throw ScopeNode.loopIsDestroyed();
    }
    return subscription;
  }

  private void add(EventSubscription subscription) {
    if (types == null || all == null) {
      types = new TypeIndex<>(order, EventSubscription.IN_ORDER, new EventSubscription[0]);
      all = new LinkedHashSet<>();
    }
    if (subscription.scope().isClosed()) {
      subscription.close();
    } else if (!subscription.isClosed()) {
      subscription.setNumber(nextNumber++);
      types.add(subscription.type(), subscription);
      all.add(subscription);
      subscription.scope().own(subscription, errors);
    }
  }

  private void closed(EventSubscription subscription) {
    thread.signal(
        "an outside close of a subscription",
        () -> {
          if (all != null && all.remove(subscription)) {
            requireNonNull(types).remove(subscription.type(), subscription);
          }
        });
  }

  /** Returns the subscriptions, oldest first. For the loop thread. */
  public Collection<EventSubscription> subscriptions() {
    return all == null ? List.of() : all;
  }

  /** Returns the types that are subscribed to. For the loop thread. */
  public Set<Class<?>> subscribedTypes() {
    Set<Class<?>> subscribed = new LinkedHashSet<>();
    subscriptions().forEach(subscription -> subscribed.add(subscription.type()));
    return subscribed;
  }

  public void publish(ScopeNode scope, Object event) {
    if (thread.isInCallback()) {
      publishNow(scope, event);
    } else if (thread.journal() == null && thread.beginCall(Journal.HARMLESS)) {
      try {
        publishNow(scope, event);
      } finally {
        thread.endCall();
      }
    } else if (!scope.isClosed()) {
      thread.submit(Journal.input(Input.Kind.EVENT, "", 0, event), () -> publishNow(scope, event));
    }
  }

  private void publishNow(ScopeNode scope, Object event) {
    if (types == null || runaway != null || scope.isClosed()) {
      return;
    }
    Class<?> type = event.getClass();
    EventSubscription[] listeners = types.receiversOf(type);
    if (depth == DEEPEST && listeners.length > 0) {
      runaway = new LinkedHashSet<>(List.of(type.getName()));
      return;
    }
    depth++;
    try {
      for (int i = 0; i < listeners.length && runaway == null; i++) {
        call(listeners[i], event);
      }
    } finally {
      depth--;
      if (runaway != null) {
        giveUp(runaway, event);
      }
    }
  }

  private void call(EventSubscription subscription, Object event) {
    Consumer<Object> listener = subscription.activeListener();
    if (listener != null) {
      int at = profiler.begin();
      try {
        EventSites.call(listener, subscription.callSite, event);
      } catch (Throwable failure) {
        HeapReserve.releaseFor(failure);
        errors.report(ErrorSource.of(listener), "event", failure);
      }
      if (at != Profiler.OFF) {
        String type = event.getClass().getName();
        profiler.end(at, TimedCall.Kind.EVENT, listener.getClass(), type, subscription.scope());
        subscription.cost = profiler.charge(subscription.cost);
      }
    }
  }

  private void giveUp(Set<String> going, Object event) {
    if (depth >= DEEPEST / 2) { // The outer levels may only lead into the circle.
      going.add(event.getClass().getName());
    }
    if (depth == 0) {
      runaway = null;
      List<String> names = new ArrayList<>(going);
      Collections.reverse(names);
      errors.report(
          ErrorSource.of(event),
          "event",
          new GameLoopException(
              "Gave up publishing "
                  + event.getClass().getName()
                  + ", because listeners published within one another over "
                  + DEEPEST
                  + " levels deep. The events going round are "
                  + String.join(", ", names)
                  + ". Break the circle, or use send, which waits for the next frame."));
    }
  }
}
