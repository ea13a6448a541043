package io.gameloop.internal.element;

import io.gameloop.IGameSaveable;
import io.gameloop.internal.order.Tie;
import java.util.List;

/**
 * A loop's saveables at one time, in element order. It is immutable, and is kept until one is
 * added, removed or moved. So a save reads a few flat arrays, rather than several objects for each
 * saveable.
 */
public final class Saveables {
  private final List<Element> elements;
  private final IGameSaveable<?>[] instances;
  private final Tie[] ties;
  private final boolean anyTickRate;

  public Saveables(List<Element> inOrder) {
    elements = List.copyOf(inOrder);
    instances = new IGameSaveable<?>[elements.size()];
    ties = new Tie[elements.size()];
    boolean tickRate = false;
    for (int i = 0; i < ties.length; i++) {
      Element element = elements.get(i);
      instances[i] = (IGameSaveable<?>) element.instance();
      ties[i] = element.calls().tie();
      tickRate |= element.spec().tickInterval() != 0;
    }
    anyTickRate = tickRate;
  }

  public List<Element> elements() {
    return elements;
  }

  public IGameSaveable<?> instance(int index) {
    return instances[index];
  }

  public Tie tie(int index) {
    return ties[index];
  }

  public boolean anyHasTickRate() {
    return anyTickRate;
  }
}
