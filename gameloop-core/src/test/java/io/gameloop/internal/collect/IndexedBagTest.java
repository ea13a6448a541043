package io.gameloop.internal.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class IndexedBagTest {
  private final IndexedBag<String> shelf = new IndexedBag<>();

  private List<String> contents() {
    List<String> contents = new ArrayList<>();
    shelf.copyTo(contents);
    return contents;
  }

  @Test
  void itemsKeepTheirNumbersAndTheLastOneFreedIsUsedFirst() {
    Stream.of("a", "b", "c", "d", "e").forEach(shelf::add);
    shelf.remove(0);
    shelf.remove(3);
    shelf.remove(1);
    assertThat(contents()).containsExactly("c", "e");
    assertThat(Stream.of("f", "g", "h", "i").map(shelf::add)).containsExactly(1, 3, 0, 5);
    assertThat(shelf.get(2)).isEqualTo("c");
  }

  @Test
  void shelfThatIsEmptiedBeginsAgain() {
    Stream.of("a", "b").forEach(shelf::add);
    shelf.remove(0);
    assertThat(shelf.isEmpty()).isFalse();
    shelf.remove(1);
    assertThat(shelf.isEmpty()).isTrue();
    assertThat(shelf.add("c")).isZero();
  }
}
