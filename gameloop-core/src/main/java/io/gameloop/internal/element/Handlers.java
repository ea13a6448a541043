package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.order.OrderNode;
import io.gameloop.internal.order.TypeIndex;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The elements that handle commands, by the type that each takes. */
public final class Handlers {
  private final TypeIndex<Element> index;

  /** The number of handlers of each type. */
  private final Map<Class<?>, Integer> counts = new LinkedHashMap<>();

  Handlers(ElementOrder order) {
    Comparator<Element> inOrder = (a, b) -> OrderNode.IN_ORDER.compare(a.calls(), b.calls());
    index = new TypeIndex<>(order, inOrder, new Element[0]);
  }

  void add(Element handler) {
    Class<?> type = requireNonNull(handler.spec().commandType());
    index.add(type, handler);
    counts.merge(type, 1, Integer::sum);
  }

  void remove(Element handler) {
    Class<?> type = requireNonNull(handler.spec().commandType());
    index.remove(type, handler);
    counts.computeIfPresent(type, (key, count) -> count == 1 ? null : count - 1);
  }

  /** Returns the handlers of a command, in element order. The caller must not change the array. */
  public Element[] of(Object command) {
    return index.receiversOf(command.getClass());
  }

  public Set<Class<?>> types() {
    return counts.keySet();
  }
}
