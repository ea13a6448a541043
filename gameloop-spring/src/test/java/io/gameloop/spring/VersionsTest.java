package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ApplicationContext;
import org.springframework.core.SpringVersion;

/** Without this, a mistake in the POM could test one Spring twice and the other never. */
class VersionsTest {
  @Test
  @EnabledIfSystemProperty(named = "expected.spring", matches = ".+")
  void testsRunOnTheVersionsThatTheBuildAskedFor() {
    assertThat(ApplicationContext.class.getPackage().getImplementationVersion())
        .isEqualTo(SpringVersion.getVersion())
        .isEqualTo(System.getProperty("expected.spring"));
    assertThat(SpringApplication.class.getPackage().getImplementationVersion())
        .isEqualTo(System.getProperty("expected.boot"));
  }
}
