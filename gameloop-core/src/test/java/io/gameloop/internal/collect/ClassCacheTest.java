package io.gameloop.internal.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassCacheTest {
  @Test
  void computesEachValueOnceHoweverLargeItGrows() {
    List<Class<?>> computed = new ArrayList<>();
    ClassCache<String> names =
        new ClassCache<>(
            type -> {
              computed.add(type);
              return type.getName();
            });
    List<Class<?>> types =
        Stream.<Class<?>>iterate(int.class, Class::arrayType).limit(200).toList();

    for (int round = 0; round < 2; round++) {
      types.forEach(type -> assertThat(names.get(type)).isEqualTo(type.getName()));
    }

    assertThat(computed).isEqualTo(types);
  }
}
