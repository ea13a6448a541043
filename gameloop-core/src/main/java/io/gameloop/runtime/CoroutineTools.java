package io.gameloop.runtime;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameRegistry;
import io.gameloop.Subscription;
import io.gameloop.Transition;
import io.gameloop.internal.loop.LoopParts;
import io.gameloop.internal.message.EventSubscription;
import io.gameloop.internal.sequence.ListenerCall;
import io.gameloop.tools.ExternalCoroutine;
import org.jspecify.annotations.Nullable;

/**
 * Starts {@linkplain ExternalCoroutine coroutines whose code another library runs}. <b>It is for
 * tools such as {@code gameloop-kotlin}, not for games.</b> Any thread may call these methods.
 */
public final class CoroutineTools {
  private CoroutineTools() {}

  /**
   * Starts a coroutine in a scope and a channel.
   *
   * @param scope a loop or one of its scopes; if it is closed, the coroutine is stopped at once
   * @param channel the channel whose time is counted, or null for the scope's default
   * @param name its name in snapshots, saves and reports, or null if it has none
   * @param code the class of its code, which is shown beside the name
   * @param onStop is run if the loop stops the coroutine, before its waiters are told. It is also
   *     run for each call that comes too late, as the loop has closed.
   * @return the coroutine
   * @throws IllegalArgumentException if the channel is blank, or the scope is not a loop's own
   */
  public static ExternalCoroutine start(
      IGameRegistry scope,
      @Nullable String channel,
      @Nullable String name,
      Class<?> code,
      Runnable onStop) {
    return LoopParts.scopeOf(scope).startExternal(channel, name, code, onStop);
  }

  /**
   * Starts a coroutine that counts unscaled frame time in every state of the game. The transition
   * does not wait for it, and stops it when it moves on from the listener.
   *
   * @param transition what a listener was given
   * @param name its name in reports, or null if it has none
   * @param code the class of its code, which is shown beside the name
   * @param onStop is run if the loop stops the coroutine, before its waiters are told. It is also
   *     run for each call that comes too late, as the loop has closed.
   * @return the coroutine
   * @throws IllegalArgumentException if the transition is not a loop's own
   */
  public static ExternalCoroutine start(
      Transition transition, @Nullable String name, Class<?> code, Runnable onStop) {
    if (requireNonNull(transition, "transition") instanceof ListenerCall call) {
      return call.startExternal(name, code, onStop);
    }
    throw new IllegalArgumentException(
        transition.getClass().getName() + " is not a transition that a loop gave to a listener");
  }

  /**
   * Tells when a subscription to events ends, so that a coroutine need not wait for an event that
   * cannot come.
   *
   * @param subscription what {@link io.gameloop.IGameEvents#subscribe} returned
   * @param action is run once: by the thread that closes the subscription, by the loop thread when
   *     the subscription's scope closes, or now if it has already ended
   * @throws IllegalArgumentException if it is not a subscription to a loop's events
   */
  public static void onEnd(Subscription subscription, Runnable action) {
    requireNonNull(action, "action");
    if (!(requireNonNull(subscription, "subscription") instanceof EventSubscription own)) {
      throw new IllegalArgumentException(
          subscription.getClass().getName() + " is not a subscription to a loop's events");
    }
    own.onEnd(action);
  }
}
