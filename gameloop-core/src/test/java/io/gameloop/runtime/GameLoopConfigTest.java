package io.gameloop.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.gameloop.IGameLoopLogger;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameLoopConfigTest {
  private final GameLoopConfig defaults = GameLoopConfig.defaults();

  @Test
  void eachSettingIsKeptByLaterOnesAndLeavesTheDefaultsAlone() {
    IGameLoopLogger logger = (level, message, cause) -> {};

    GameLoopConfig config =
        defaults
            .withFixedTimestep(Duration.ofMillis(20))
            .withMaxFixedStepsPerFrame(1)
            .withOrder(String.class, Integer.class)
            .withThrowOnErrors(true)
            .withTickBudget(Duration.ofMillis(2))
            .withTimeProvider(() -> 42)
            .withLogger(logger)
            .withCloseTimeout(Duration.ZERO)
            .withQueueCapacity(3)
            .withMaxScripts(4)
            .withAutoStart(false)
            .withDebug(true)
            .withName("arena");

    assertThat(config.getFixedTimestep()).hasMillis(20);
    assertThat(config.getFixedRate()).isEqualTo(50);
    assertThat(config.getMaxFixedStepsPerFrame()).isEqualTo(1);
    assertThat(config.getOrder()).containsExactly(List.of(String.class, Integer.class));
    assertThat(config.isThrowOnErrors()).isTrue();
    assertThat(config.getTickBudget()).hasMillis(2);
    assertThat(config.getTimeProvider().getAsLong()).isEqualTo(42);
    assertThat(config.getLogger()).isSameAs(logger);
    assertThat(config.getCloseTimeout()).isZero();
    assertThat(config.getQueueCapacity()).isEqualTo(3);
    assertThat(config.getMaxScripts()).isEqualTo(4);
    assertThat(config.isAutoStart()).isFalse();
    assertThat(config.isDebug()).isTrue();
    assertThat(config.getName()).isEqualTo("arena");

    assertThat(defaults.getFixedTimestep()).hasNanos(16_666_667);
    assertThat(defaults.getFixedRate()).isEqualTo(60);
    assertThat(defaults.getMaxFixedStepsPerFrame()).isEqualTo(5);
    assertThat(defaults.getOrder()).isEmpty();
    assertThat(defaults.isThrowOnErrors()).isFalse();
    assertThat(defaults.getTickBudget()).isZero();
    assertThat(defaults.getCloseTimeout()).hasSeconds(10);
    assertThat(defaults.getQueueCapacity()).isEqualTo(65_536);
    assertThat(defaults.getMaxScripts()).isEqualTo(4_096);
    assertThat(defaults.isAutoStart()).isTrue();
    assertThat(defaults.isDebug()).isFalse();
    assertThat(defaults.getName()).isEqualTo("game");
  }

  @ParameterizedTest
  @CsvSource({
    "60, 16666667",
    "30, 33333334",
    "20, 50000000",
    "0.1, 10000000000",
    "1e12, 1",
    "1e-300, 9223372036854775807"
  })
  void rateBecomesAPeriodRoundedUp(double hz, long nanos) {
    GameLoopConfig config = defaults.withFixedRate(hz);

    assertThat(config.getFixedTimestep()).hasNanos(nanos);
    assertThat(config.getFixedRate()).isEqualTo(hz);
  }

  @Test
  void durationTooLongForNanosecondsSaturates() {
    Duration forever = ChronoUnit.FOREVER.getDuration();

    GameLoopConfig config =
        defaults.withFixedTimestep(forever).withTickBudget(forever).withCloseTimeout(forever);

    assertThat(List.of(config.getFixedTimestep(), config.getTickBudget(), config.getCloseTimeout()))
        .containsOnly(Duration.ofNanos(Long.MAX_VALUE));
  }

  @Test
  void orderRulesAddUpAndCannotBeChangedAfterwards() {
    Class<?>[] first = {String.class, Integer.class};
    GameLoopConfig config = defaults.withOrder(first).withOrder(Long.class, Byte.class);
    first[0] = Object.class;

    assertThat(config.getOrder())
        .containsExactly(List.of(String.class, Integer.class), List.of(Long.class, Byte.class));
    assertThatThrownBy(() -> config.getOrder().clear())
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  void badRateIsRefusedWithItsValue(double hz) {
    assertRefused(() -> defaults.withFixedRate(hz), String.valueOf(hz));
  }

  @Test
  void otherBadValuesAreRefusedWithTheirValue() {
    assertRefused(() -> defaults.withFixedTimestep(Duration.ZERO), "PT0S");
    assertRefused(() -> defaults.withFixedTimestep(Duration.ofSeconds(-1)), "PT-1S");
    assertRefused(() -> defaults.withTickBudget(Duration.ofSeconds(-2)), "PT-2S");
    assertRefused(() -> defaults.withCloseTimeout(Duration.ofSeconds(-3)), "PT-3S");
    assertRefused(() -> defaults.withMaxFixedStepsPerFrame(0), "0");
    assertRefused(() -> defaults.withQueueCapacity(0), "0");
    assertRefused(() -> defaults.withMaxScripts(0), "0");
    assertRefused(() -> defaults.withName(" "), "\" \"");
  }

  @Test
  void nullNamesItsParameter() {
    assertNullRefused(() -> defaults.withFixedTimestep(null), "step");
    assertNullRefused(() -> defaults.withTickBudget(null), "budget");
    assertNullRefused(() -> defaults.withCloseTimeout(null), "timeout");
    assertNullRefused(() -> defaults.withOrder((Class<?>[]) null), "types");
    assertNullRefused(() -> defaults.withOrder(String.class, null), "types");
    assertNullRefused(() -> defaults.withTimeProvider(null), "nanoTime");
    assertNullRefused(() -> defaults.withLogger(null), "logger");
    assertNullRefused(() -> defaults.withName(null), "name");
  }

  @Test
  void defaultLoggerWritesToTheSystemLogger() {
    Logger backend = Logger.getLogger("io.gameloop");
    List<LogRecord> records = new ArrayList<>();
    Throwable cause = new IllegalStateException();
    backend.setLevel(Level.ALL);
    backend.setFilter(record -> !records.add(record));
    try {
      defaults.getLogger().log(IGameLoopLogger.Level.DEBUG, "it's {0}", null);
      defaults.getLogger().log(IGameLoopLogger.Level.WARNING, "slow", null);
      defaults.getLogger().log(IGameLoopLogger.Level.ERROR, "broken", cause);
    } finally {
      backend.setFilter(null);
      backend.setLevel(null);
    }

    assertThat(records)
        .extracting(LogRecord::getLevel, LogRecord::getMessage, LogRecord::getThrown)
        .containsSubsequence(
            tuple(Level.FINE, "it's {0}", null),
            tuple(Level.WARNING, "slow", null),
            tuple(Level.SEVERE, "broken", cause));
  }

  private static void assertRefused(Supplier<GameLoopConfig> change, String value) {
    assertThatIllegalArgumentException()
        .isThrownBy(change::get)
        .withMessageEndingWith("but was " + value);
  }

  private static void assertNullRefused(Supplier<GameLoopConfig> change, String parameter) {
    assertThatNullPointerException().isThrownBy(change::get).withMessageStartingWith(parameter);
  }
}
