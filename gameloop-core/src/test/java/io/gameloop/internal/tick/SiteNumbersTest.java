package io.gameloop.internal.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class SiteNumbersTest {
  @Test
  void eachClassKeepsItsNumberAndThoseBeyondTheLastSiteShareOne() {
    SiteNumbers numbers = new SiteNumbers(2);
    assertThat(
            Stream.of(String.class, Long.class, String.class, Byte.class, Short.class)
                .map(type -> (int) numbers.get(type)))
        .containsExactly(0, 1, 0, 2, 2);
  }
}
