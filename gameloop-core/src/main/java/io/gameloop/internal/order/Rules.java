package io.gameloop.internal.order;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The types that an element runs before and after. */
public record Rules(List<Class<?>> before, List<Class<?>> after) {
  public static final Rules NONE = new Rules(List.of(), List.of());

  public boolean isEmpty() {
    return before.isEmpty() && after.isEmpty();
  }

  /** Both sets of rules. Where they name one type on opposite sides, these win. */
  public Rules over(Rules weaker) {
    if (isEmpty()) {
      return weaker;
    }
    return new Rules(merge(before, weaker.before, after), merge(after, weaker.after, before));
  }

  private static List<Class<?>> merge(
      List<Class<?>> strong, List<Class<?>> weak, List<Class<?>> overruled) {
    return Stream.concat(strong.stream(), weak.stream().filter(type -> !overruled.contains(type)))
        .distinct()
        .collect(Collectors.toList());
  }
}
