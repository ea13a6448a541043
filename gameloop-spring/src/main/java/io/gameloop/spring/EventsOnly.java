package io.gameloop.spring;

import io.gameloop.IGameEvents;
import io.gameloop.Subscription;
import java.util.function.Consumer;

/**
 * A scope or a loop as a bean of no other type than {@link IGameEvents}. Spring matches a bean by
 * its class, so the scope itself, as a primary bean, would also be injected as the registry and the
 * scheduler.
 */
final class EventsOnly implements IGameEvents {
  private final IGameEvents events;

  EventsOnly(IGameEvents events) {
    this.events = events;
  }

  @Override
  public void publish(Object event) {
    events.publish(event);
  }

  @Override
  public <E> Subscription subscribe(Class<E> type, Consumer<? super E> listener) {
    return events.subscribe(type, listener);
  }
}
