package io.gameloop.internal.collect;

import io.gameloop.Subscription;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Listeners in order of subscription. Any thread may subscribe or unsubscribe in constant time,
 * even while they are being called.
 */
public final class Subscribers<T> {
  private volatile @Nullable Node first;
  private volatile long subscribed;
  private @Nullable Node last;

  public synchronized Subscription add(T subscriber) {
    Node node = new Node(subscriber, subscribed, last);
    subscribed = node.number + 1;
    if (last == null) {
      first = node;
    } else {
      last.next = node;
    }
    last = node;
    return node;
  }

  public boolean isEmpty() {
    return first == null;
  }

  /** Visits those who were subscribed when this began, and still are when their turn comes. */
  public void forEach(Consumer<T> visit) {
    long limit = subscribed;
    for (Node node = first; node != null && node.number < limit; node = node.next) {
      T subscriber = node.subscriber;
      if (subscriber != null) {
        visit.accept(subscriber);
      }
    }
  }

  public synchronized void clear() {
    for (Node node = first; node != null; node = first) {
      node.close();
    }
  }

  private final class Node implements ClosableSubscription {
    final long number;
    volatile @Nullable T subscriber;
    volatile @Nullable Node next;
    @Nullable Node previous;

    Node(T subscriber, long number, @Nullable Node previous) {
      this.subscriber = subscriber;
      this.number = number;
      this.previous = previous;
    }

    @Override
    public boolean isClosed() {
      return subscriber == null;
    }

    /** Keeps {@code next}, so that a visit which stands on this node can go on. */
    @Override
    public void close() {
      synchronized (Subscribers.this) {
        if (subscriber == null) {
          return;
        }
        subscriber = null;
        Node following = next;
        if (previous == null) {
          first = following;
        } else {
          previous.next = following;
        }
        if (following == null) {
          last = previous;
        } else {
          following.previous = previous;
        }
        previous = null;
      }
    }
  }
}
