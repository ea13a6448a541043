package io.gameloop.internal.tick;

import io.gameloop.internal.order.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Where and how an element runs, as read on the thread that adds it.
 *
 * @param type its class, or that of the object behind it if it is a proxy
 * @param tickInterval nanoseconds between its ticks; 0 for every frame
 * @param commandType what it handles, if it is a handler
 * @param saving how it is saved, if it is a saveable
 */
public record ElementSpec(
    Class<?> type,
    String channel,
    int priority,
    Rules rules,
    ConditionSpec conditions,
    long tickInterval,
    @Nullable Class<?> commandType,
    @Nullable Saving saving) {
  /** What a saveable says of its state. */
  public record Saving(String key, Class<?> type, int version) {}
}
