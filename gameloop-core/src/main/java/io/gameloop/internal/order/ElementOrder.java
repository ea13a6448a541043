package io.gameloop.internal.order;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps elements' sort keys true to their rules. A loop without rules pays for none of it. */
public final class ElementOrder {
  private final Supplier<Stream<? extends OrderNode>> present;
  private @Nullable RuleGraph graph;
  private long nextNumber;
  private long nextEarlyNumber = Long.MIN_VALUE;

  /**
   * @param lists types, each of which runs before all later ones in its list
   * @param present the elements added so far, which are needed when the first rule appears
   */
  public ElementOrder(List<List<Class<?>>> lists, Supplier<Stream<? extends OrderNode>> present) {
    this.present = present;
    this.graph = lists.isEmpty() ? null : new RuleGraph(lists);
  }

  /** The next number of registration, which decides ties. */
  public long nextNumber() {
    return nextNumber++;
  }

  /** Adds an element. If its rules would close a cycle, this throws and changes nothing. */
  public void add(OrderNode element) {
    if (graph == null && !element.rules.isEmpty()) {
      graph = new RuleGraph(List.of());
      present.get().forEach(graph::add);
    }
    if (graph != null) {
      graph.add(element);
    }
  }

  public void remove(OrderNode element) {
    if (graph != null) {
      graph.remove(element);
    }
  }

  /** Lets an element win its ties with all but those promoted before it. */
  public void promote(OrderNode element) {
    remove(element);
    element.sortKey = new SortKey(element.priority(), nextEarlyNumber++);
    add(element);
    element.moved();
  }

  /** Applies the changes since the last call, all at once. */
  public void refresh() {
    if (graph != null) {
      graph.refresh();
    }
  }
}
