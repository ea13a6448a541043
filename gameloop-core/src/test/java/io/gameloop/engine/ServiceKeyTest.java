package io.gameloop.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class ServiceKeyTest {
  @Test
  void keysAreEqualByNameAndType() {
    ServiceKey<String> key = ServiceKey.of("motd", String.class);
    assertThat(key.name()).isEqualTo("motd");
    assertThat(key)
        .isEqualTo(ServiceKey.of("motd", String.class))
        .hasSameHashCodeAs(ServiceKey.of("motd", String.class))
        .isNotEqualTo(ServiceKey.of("motd", Object.class))
        .isNotEqualTo(ServiceKey.of("title", String.class))
        .doesNotHaveSameHashCodeAs(ServiceKey.of("title", String.class));
  }
}
