package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameSystem;
import io.gameloop.internal.collect.ClassCache;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.order.Rules;
import io.gameloop.internal.tick.ConditionSpec;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** What a {@link GameSystem} says, or the defaults where there is none. */
record SystemAnnotation(String channel, int priority, Rules rules, ConditionSpec conditions) {
  private static final SystemAnnotation NOTHING =
      new SystemAnnotation(
          GameLoopChannels.DEFAULT, GameLoopPriority.NORMAL, Rules.NONE, ConditionSpec.NONE);

  /** The values are weak, since a rule may name a class of the annotated class's own loader. */
  private static final ClassCache<AtomicReference<WeakReference<SystemAnnotation>>> OF_CLASS =
      new ClassCache<>(type -> new AtomicReference<>(new WeakReference<>(null)));

  /** Reads a class, or the nearest superclass that has the annotation. */
  static SystemAnnotation on(Class<?> type) {
    GameSystem annotation = type.getAnnotation(GameSystem.class);
    if (annotation == null) {
      return NOTHING;
    }
    AtomicReference<WeakReference<SystemAnnotation>> cached = OF_CLASS.get(type);
    SystemAnnotation read = requireNonNull(cached.get()).get();
    if (read == null) {
      read = by(annotation);
      cached.set(new WeakReference<>(read));
    }
    return read;
  }

  static SystemAnnotation by(GameSystem annotation) {
    Rules rules = new Rules(List.of(annotation.before()), List.of(annotation.after()));
    ConditionSpec conditions =
        new ConditionSpec(
            ConditionSpec.bits(annotation.states()), List.of(annotation.subStates()), List.of());
    return new SystemAnnotation(annotation.channel(), annotation.priority(), rules, conditions);
  }

  /** An annotation cannot tell the default channel from none, so it yields to the scope's. */
  String channelOr(String scopeChannel, Class<?> type) {
    if (Checks.isBlank(channel)) {
      throw new IllegalArgumentException(
          "The channel in @GameSystem of "
              + type.getName()
              + " must not be blank: "
              + Text.quote(channel));
    }
    return channel.equals(GameLoopChannels.DEFAULT) ? scopeChannel : channel;
  }
}
