package io.gameloop.internal.kernel;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameSystem;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.order.Rules;
import java.util.List;

/** What a {@link GameSystem} says, or the defaults where there is none. */
record Declared(String channel, int priority, Rules rules) {
  private static final Declared NOTHING =
      new Declared(GameLoopChannels.DEFAULT, GameLoopPriority.NORMAL, Rules.NONE);

  private static final ClassValue<Declared> OF_CLASS =
      new ClassValue<>() {
        @Override
        protected Declared computeValue(Class<?> type) {
          return by(requireNonNull(type.getAnnotation(GameSystem.class)));
        }
      };

  /** Reads a class, or the nearest superclass that has the annotation. */
  static Declared on(Class<?> type) {
    return type.isAnnotationPresent(GameSystem.class) ? OF_CLASS.get(type) : NOTHING;
  }

  static Declared by(GameSystem annotation) {
    Rules rules = new Rules(List.of(annotation.before()), List.of(annotation.after()));
    return new Declared(annotation.channel(), annotation.priority(), rules);
  }

  /** An annotation cannot tell the default channel from none, so it yields to the scope's. */
  String channelOr(String scopeChannel, Class<?> type) {
    if (channel.isBlank()) {
      throw new IllegalArgumentException(
          "The channel in @GameSystem of "
              + type.getName()
              + " must not be blank: "
              + Text.quote(channel));
    }
    return channel.equals(GameLoopChannels.DEFAULT) ? scopeChannel : channel;
  }
}
