package io.gameloop.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopException;
import io.gameloop.IGameElement;
import io.gameloop.IGameTickable;
import io.gameloop.Registration;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random rules over elements that come and go, compared with the order's plain definition. */
final class RandomRulesTest extends LoopFixture {
  /** Any interfaces will do: they only give the proxies below classes that a rule can name. */
  private static final List<Class<?>> MARKS =
      List.of(
          Runnable.class,
          Cloneable.class,
          Readable.class,
          Appendable.class,
          Iterable.class,
          Comparable.class,
          AutoCloseable.class,
          java.io.Flushable.class,
          java.io.Serializable.class,
          java.util.RandomAccess.class,
          java.util.EventListener.class,
          java.util.Formattable.class);

  private record Node(
      int serial,
      IGameElement element,
      int priority,
      List<Class<?>> before,
      List<Class<?>> after) {}

  private final List<Integer> called = new ArrayList<>();
  private final List<Node> present = new ArrayList<>();
  private List<Class<?>> listed = List.of();

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("model.programs", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void orderIsTheHighestPriorityWhoseRulesAreMet(int seed) {
    Random random = new Random(seed);
    listed = MARKS.stream().filter(mark -> random.nextInt(3) < seed % 4).toList();
    configure(config -> config.withOrder(listed.toArray(Class<?>[]::new)));
    play();
    for (int serial = 0; serial < 120; serial++) {
      if (present.size() > random.nextInt(45)) {
        loop.remove(present.remove(random.nextInt(present.size())).element());
      } else {
        add(anyNode(serial, random));
      }
      if (random.nextInt(3) == 0) {
        called.clear();
        frame();
        assertThat(called).isEqualTo(byDefinition());
      }
    }
  }

  /** With few classes and many of each, a new element often goes ahead of all that wait for it. */
  @ParameterizedTest
  @MethodSource("seeds")
  void orderIsTheSameForCrowdsThatWaitForAFew(int seed) {
    Random random = new Random(seed);
    int marks = 2 + seed % 3;
    listed = seed % 5 == 0 ? MARKS.subList(0, marks) : List.of();
    configure(config -> config.withOrder(listed.toArray(Class<?>[]::new)));
    play();

    for (int serial = 0; serial < 100; serial++) {
      if (present.size() > random.nextInt(30)) {
        loop.remove(present.remove(random.nextInt(present.size())).element());
      } else {
        int rank = random.nextInt(3) == 0 ? random.nextInt(marks + 1) : marks - 1;
        boolean waits = rank > 0 && rank < marks;
        List<Class<?>> after = waits ? MARKS.subList(seed % 2 * (rank - 1), rank) : List.of();
        int priority = random.nextInt(8) == 0 ? random.nextInt(3) - 1 : 0;
        add(new Node(serial, element(serial, Set.of(MARKS.get(rank))), priority, List.of(), after));
      }
      if (random.nextBoolean()) {
        called.clear();
        frame();
        assertThat(called).isEqualTo(byDefinition());
      }
    }
  }

  @Test
  void elementThatACrowdWaitsForMovesNoneOfIt() {
    for (int i = 0; i < 5000; i++) {
      loop.register(element(1, Set.of(Runnable.class))).after(Cloneable.class).add();
    }
    IGameElement leader = element(0, Set.of(Cloneable.class));
    play();
    loop.pauseAsync();
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = 0;

    for (int round = 0; round < 3; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      loop.add(leader);
      frame();
      loop.remove(leader);
      frame();
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }

    assertThat(allocated).as("bytes, where a new sort key takes 48").isLessThan(5000 * 8);
  }

  private IGameElement element(int serial, Set<Class<?>> marks) {
    List<Class<?>> types = new ArrayList<>(List.of(IGameTickable.class));
    types.addAll(marks);
    return (IGameElement)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            types.toArray(Class<?>[]::new),
            (proxy, method, arguments) -> called.add(serial));
  }

  /** Most rules follow the order of the marks, which makes long chains; a few go against it. */
  private Node anyNode(int serial, Random random) {
    int rank = random.nextInt(MARKS.size());
    Set<Class<?>> types = new LinkedHashSet<>(List.of(MARKS.get(rank)));
    if (random.nextInt(10) == 0) {
      types.add(MARKS.get(random.nextInt(MARKS.size())));
    }
    int priority = 2 * rank + random.nextInt(6);
    return new Node(
        serial, element(serial, types), priority, rule(rank + 1, random), rule(rank - 1, random));
  }

  private static List<Class<?>> rule(int usual, Random random) {
    int mark = random.nextInt(15) == 0 ? random.nextInt(MARKS.size()) : usual;
    boolean none = random.nextBoolean() || mark < 0 || mark >= MARKS.size();
    return none ? List.of() : List.of(MARKS.get(mark));
  }

  private void add(Node node) {
    Registration registration = loop.register(node.element()).priority(node.priority());
    for (Class<?> type : node.before()) {
      registration = registration.before(type);
    }
    for (Class<?> type : node.after()) {
      registration = registration.after(type);
    }
    present.add(node);
    if (byDefinition().size() == present.size()) {
      registration.add();
    } else {
      present.remove(present.size() - 1);
      assertThatThrownBy(registration::add).isInstanceOf(GameLoopException.class);
    }
  }

  /** Stops short if the rules hold a cycle. */
  private List<Integer> byDefinition() {
    List<Node> left = new ArrayList<>(present);
    left.sort(Comparator.comparingInt(node -> -node.priority()));
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < left.size(); i++) {
      Node next = left.get(i);
      if (left.stream().noneMatch(other -> mustPrecede(other, next))) {
        order.add(left.remove(i).serial());
        i = -1;
      }
    }
    return order;
  }

  private boolean mustPrecede(Node a, Node b) {
    if (a.serial() == b.serial()) {
      return false;
    }
    boolean seenA = false;
    for (Class<?> type : listed) {
      if (seenA && type.isInstance(b.element())) {
        return true;
      }
      seenA |= type.isInstance(a.element());
    }
    return a.before().stream().anyMatch(type -> type.isInstance(b.element()))
        || b.after().stream().anyMatch(type -> type.isInstance(a.element()));
  }
}
