package io.gameloop.internal.order;

import java.util.ArrayList;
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

  /** Ties go by tier before they go by number. It rises whenever one scene covers another. */
  private long tier;

  private long version;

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

  /** Returns the tier of an element that is added now, to a scene or to none. */
  public long tierIn(@Nullable SceneOrder scene) {
    return scene == null || scene.onTop ? tier : scene.coveredTier;
  }

  /** Begins the order of a new scene, whose elements lose their ties to those of the one below. */
  public SceneOrder openScene(@Nullable SceneOrder below) {
    if (below == null) {
      return new SceneOrder(0);
    }
    below.coveredTier = tierIn(below);
    below.onTop = false;
    return new SceneOrder(++tier);
  }

  /** Notes that a scene is on top again. */
  public void uncover(SceneOrder scene) {
    scene.onTop = true;
  }

  /** Returns a number that changes whenever elements may have moved against each other. */
  public long version() {
    refresh();
    return version;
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

  /** Lets an element win its ties with all but those promoted before it and the scenes below. */
  public void promote(OrderNode element, @Nullable SceneOrder scene) {
    remove(element);
    version++;
    element.sortKey =
        new SortKey(element.priority(), scene == null ? 0 : scene.entryTier, nextEarlyNumber++);
    add(element);
    element.moved();
  }

  /** Lets elements of one priority swap their ties, so that those fall in the order of the list. */
  public void reorderTies(List<? extends OrderNode> elements) {
    List<Tie> ties = new ArrayList<>();
    elements.forEach(element -> ties.add(element.tie()));
    ties.sort(Tie.IN_ORDER);
    List<OrderNode> moving = new ArrayList<>();
    for (int i = 0; i < ties.size(); i++) {
      OrderNode element = elements.get(i);
      if (element.tie() != ties.get(i)) {
        remove(element);
        element.sortKey = new SortKey(element.priority(), ties.get(i).tier(), ties.get(i).number());
        moving.add(element);
        version++;
      }
    }
    for (OrderNode element : moving) {
      add(element);
      element.moved();
    }
  }

  /** Applies the changes since the last call, all at once. */
  public void refresh() {
    if (graph != null && graph.refresh()) {
      version++;
    }
  }
}
