package io.gameloop.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopException;
import io.gameloop.IGameElement;
import io.gameloop.IGameTickable;
import io.gameloop.Registration;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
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
    return IntStream.range(0, 40);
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

  /** Most rules follow the order of the marks, which makes long chains; a few go against it. */
  private Node anyNode(int serial, Random random) {
    int rank = random.nextInt(MARKS.size());
    Set<Class<?>> types = new LinkedHashSet<>(List.of(IGameTickable.class, MARKS.get(rank)));
    if (random.nextInt(10) == 0) {
      types.add(MARKS.get(random.nextInt(MARKS.size())));
    }
    Object element =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            types.toArray(Class<?>[]::new),
            (proxy, method, arguments) -> called.add(serial));
    int priority = 2 * rank + random.nextInt(6);
    return new Node(
        serial, (IGameElement) element, priority, rule(rank + 1, random), rule(rank - 1, random));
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
