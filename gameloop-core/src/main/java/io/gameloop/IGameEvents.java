package io.gameloop;

import java.util.function.Consumer;

/**
 * Publishes events, and subscribes to them. A {@linkplain IGameLoop#send command} waits for the
 * next frame, but an event is heard at once. Any <a href="package-summary.html#threads">thread</a>
 * may call these methods.
 *
 * <p>An event is for the whole loop, whichever scope publishes it. A subscription belongs to the
 * loop or scope through which it was made, and ends with it. It hears nothing while that scope is
 * disabled. Pauses make no difference.
 *
 * <p>A subscription made through an element's {@linkplain Transition#scope own scope}, or a scope
 * below that, has the element's place in the {@linkplain IGameElement order}, and hears nothing
 * while the element is disabled. The other subscriptions follow, in the order in which they were
 * made.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface IGameEvents {
  /**
   * Calls every listener whose type the event is an instance of. On the loop thread they have all
   * run when this method returns, so a listener may change a mutable event for the publisher to
   * read. From another thread the call is queued. An event that no one hears is no error, and a
   * closed scope publishes nothing.
   *
   * <p>A listener that throws is {@linkplain IGameLoop#onError reported}, and the others are still
   * called. A listener's own {@code publish} runs at once, inside it. Beyond 64 such levels the
   * outermost {@code publish} is given up and reported.
   *
   * <p>Once warm, this method allocates nothing, and listeners of other types add nothing to its
   * cost.
   *
   * @param event any object
   */
  void publish(Object event);

  /**
   * Adds a listener for the events of a type, including its subtypes. A subscription that is made
   * during a {@link #publish} misses that event, and one that is closed during it is not called.
   *
   * @param <E> the type of event
   * @param type a class or an interface
   * @param listener is called on the loop thread
   * @return the subscription; closing it ends the calls
   * @throws IllegalArgumentException if the type is primitive, since no event could be of that type
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  <E> Subscription subscribe(Class<E> type, Consumer<? super E> listener);
}
