package io.gameloop.javafx;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Marks tests that start JavaFX, which cannot start without a display. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfEnvironmentVariable(
    named = "DISPLAY",
    matches = ".+",
    disabledReason = "There is no display. Try xvfb-run.")
@interface NeedsDisplay {}
