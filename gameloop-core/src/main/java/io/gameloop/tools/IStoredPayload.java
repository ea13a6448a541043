package io.gameloop.tools;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands for the command or the event of an {@link Input} that is given to a {@link Player}. It is
 * read only as it is delivered, since its receiver may be added earlier in the same turn.
 */
@FunctionalInterface
public interface IStoredPayload {
  /**
   * Reads the command or the event, on the loop thread. It must not throw.
   *
   * @param receivedTypes the types that the handlers take, or those that are subscribed to
   * @return what to deliver, or null for nothing
   */
  @Nullable Object read(Set<Class<?>> receivedTypes);
}
