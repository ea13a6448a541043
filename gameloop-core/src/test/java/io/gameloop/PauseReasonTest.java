package io.gameloop;

import static io.gameloop.PauseReason.Kind.MANUAL;
import static io.gameloop.PauseReason.Kind.SYSTEM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import org.junit.jupiter.api.Test;

class PauseReasonTest {
  @Test
  void reasonsAreEqualByNameAndKind() {
    assertThat(PauseReason.custom("shop"))
        .isEqualTo(PauseReason.custom("shop", MANUAL))
        .hasSameHashCodeAs(PauseReason.custom("shop", MANUAL))
        .isNotEqualTo(PauseReason.custom("shop", SYSTEM))
        .isNotEqualTo(PauseReason.custom("Shop"))
        .doesNotHaveSameHashCodeAs(PauseReason.custom("Shop"))
        .hasToString("shop");
    assertThat(PauseReason.custom("MENU")).isEqualTo(PauseReason.MENU);
    assertThat(PauseReason.MENU.name()).isEqualTo("MENU");
  }

  @Test
  void onlyFocusAndCutsceneAreTheSystems() {
    assertThat(List.of(PauseReason.MANUAL, PauseReason.MENU, PauseReason.DIALOG))
        .extracting(PauseReason::kind)
        .containsOnly(MANUAL);
    assertThat(List.of(PauseReason.FOCUS, PauseReason.CUTSCENE))
        .extracting(PauseReason::kind)
        .containsOnly(SYSTEM);
  }

  @Test
  void badArgumentsAreNamed() {
    assertThatNullPointerException().isThrownBy(() -> PauseReason.custom(null)).withMessage("name");
    assertThatNullPointerException()
        .isThrownBy(() -> PauseReason.custom("shop", null))
        .withMessage("kind");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PauseReason.custom(" "))
        .withMessage("name must not be blank, but was \" \"");
  }
}
