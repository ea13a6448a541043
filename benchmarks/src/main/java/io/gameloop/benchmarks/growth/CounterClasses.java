package io.gameloop.benchmarks.growth;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameElement;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;

/** Any number of distinct classes that behave as {@link Counter}, for ordering rules to name. */
final class CounterClasses {
  private static final List<Constructor<?>> CONSTRUCTORS = new ArrayList<>();

  private CounterClasses() {}

  static Class<?> type(int number) {
    return constructor(number).getDeclaringClass();
  }

  static IGameElement create(int number, long[] ticks) {
    try {
      return (IGameElement) constructor(number).newInstance((Object) ticks);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot make a Counter", e);
    }
  }

  private static Constructor<?> constructor(int number) {
    while (CONSTRUCTORS.size() <= number) {
      try (InputStream file = requireNonNull(Counter.class.getResourceAsStream("Counter.class"))) {
        Class<?> copy =
            MethodHandles.lookup().defineHiddenClass(file.readAllBytes(), true).lookupClass();
        CONSTRUCTORS.add(copy.getDeclaredConstructor(long[].class));
      } catch (IOException | ReflectiveOperationException e) {
        throw new LinkageError("Cannot copy Counter", e);
      }
    }
    return CONSTRUCTORS.get(number);
  }
}
