package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.order.OrderNode;
import io.gameloop.internal.order.TypeIndex;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The elements that handle commands, by the type that each takes. */
public final class Handlers {
  private final TypeIndex<Element> index;

  /** The number of handlers of each type. */
  private final Map<Class<?>, Integer> counts = new LinkedHashMap<>();

  /** A replay asks for the types with each command, so they are copied only after a change. */
  private @Nullable Set<Class<?>> types;

  Handlers(ElementOrder order) {
    Comparator<Element> inOrder = (a, b) -> OrderNode.IN_ORDER.compare(a.calls(), b.calls());
    index = new TypeIndex<>(order, inOrder, new Element[0]);
  }

  void add(Element handler) {
    Class<?> type = requireNonNull(handler.spec().commandType());
    index.add(type, handler);
    counts.merge(type, 1, Integer::sum);
    types = null;
  }

  void remove(Element handler) {
    Class<?> type = requireNonNull(handler.spec().commandType());
    index.remove(type, handler);
    counts.computeIfPresent(type, (key, count) -> count == 1 ? null : count - 1);
    types = null;
  }

  /** Returns the handlers of a command, in element order. The caller must not change the array. */
  public Element[] of(Object command) {
    return index.receiversOf(command.getClass());
  }

  /** Returns a set that never changes. */
  public Set<Class<?>> types() {
    if (types == null) {
      types = Collections.unmodifiableSet(new LinkedHashSet<>(counts.keySet()));
    }
    return types;
  }
}
