package io.gameloop.internal.message;

import io.gameloop.internal.collect.ClosableSubscription;
import io.gameloop.internal.monitor.CallTiming;
import io.gameloop.internal.order.OrderNode;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.scope.ScopeOwner;
import io.gameloop.internal.tick.EventSites;
import java.util.Comparator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One listener's subscription to one type of event. */
public final class EventSubscription implements ClosableSubscription {
  /** Puts those of elements first, in element order, and then goes by the order of subscribing. */
  static final Comparator<EventSubscription> IN_ORDER =
      (a, b) -> {
        int byOwner =
            a.owner == null || b.owner == null
                ? Boolean.compare(a.owner == null, b.owner == null)
                : OrderNode.IN_ORDER.compare(a.owner.position(), b.owner.position());
        return byOwner != 0 ? byOwner : Long.compare(a.number, b.number);
      };

  private final Class<?> type;
  private Consumer<EventSubscription> onClose;

  private final ScopeNode scope;
  private final @Nullable ScopeOwner owner;
  private volatile @Nullable Consumer<Object> listener;
  private long number;

  final int callSite;
  @Nullable CallTiming cost;

  /**
   * @param onClose is told once, on the thread that closes it
   */
  @SuppressWarnings("unchecked") // It is only ever given events of its type.
  EventSubscription(
      Class<?> type, Consumer<?> listener, ScopeNode scope, Consumer<EventSubscription> onClose) {
    this.type = type;
    this.listener = (Consumer<Object>) listener;
    this.callSite = EventSites.siteOf(listener);
    this.scope = scope;
    this.owner = scope.owner();
    this.onClose = onClose;
  }

  void setNumber(long number) {
    this.number = number;
  }

  /** Returns the listener if it is to be called now, and otherwise null. */
  @Nullable Consumer<Object> activeListener() {
    return scope.hearsMessages() && !scope.isClosed() && (owner == null || owner.isEnabled())
        ? listener
        : null;
  }

  public Class<?> type() {
    return type;
  }

  /** Returns the class of its listener, or null if it has ended. */
  public @Nullable Class<?> listenerClass() {
    Consumer<Object> open = listener;
    return open == null || scope.isClosed() ? null : open.getClass();
  }

  public @Nullable CallTiming cost() {
    return cost;
  }

  public ScopeNode scope() {
    return scope;
  }

  public boolean isMuted() {
    return activeListener() == null;
  }

  /** Runs an action on the thread that closes it, or now if it is closed. For any thread. */
  public void onEnd(Runnable action) {
    synchronized (this) {
      if (listener != null) {
        onClose = onClose.andThen(closed -> action.run());
        return;
      }
    }
    action.run();
  }

  @Override
  public boolean isClosed() {
    return listener == null;
  }

  @Override
  public void close() {
    synchronized (this) {
      if (listener == null) {
        return;
      }
      listener = null;
    }
    onClose.accept(this);
  }
}
