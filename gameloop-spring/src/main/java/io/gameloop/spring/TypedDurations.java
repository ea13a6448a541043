package io.gameloop.spring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.AbstractBindHandler;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.convert.DurationStyle;

/**
 * Reads the durations that people type for a game and Boot refuses: {@code 16.67ms}, {@code 16 ms},
 * or one with a trailing space. A converter would change all the application's properties as well.
 */
final class TypedDurations extends AbstractBindHandler {
  private static final Pattern AMOUNT_AND_UNIT = Pattern.compile("(\\d*\\.?\\d+)\\s*([a-zA-Z]+)");

  TypedDurations(BindHandler parent) {
    super(parent);
  }

  @Override
  public @Nullable Object onFailure(
      ConfigurationPropertyName name, Bindable<?> target, BindContext context, Exception error)
      throws Exception {
    if (target.getType().toClass() == Duration.class && GameLoopProperties.ROOT.isParentOf(name)) {
      try {
        String text = context.getBinder().bind(name, Bindable.of(String.class)).get();
        return onSuccess(name, target, context, parse(text.strip()));
      } catch (IllegalArgumentException | ArithmeticException unreadable) {
        error.addSuppressed(unreadable);
      }
    }
    return super.onFailure(name, target, context, error);
  }

  private static Duration parse(String text) {
    Matcher typed = AMOUNT_AND_UNIT.matcher(text);
    if (!typed.matches()) {
      return DurationStyle.detectAndParse(text);
    }
    long unitNanos = DurationStyle.SIMPLE.parse("1" + typed.group(2)).toNanos();
    BigDecimal nanos = new BigDecimal(typed.group(1)).multiply(BigDecimal.valueOf(unitNanos));
    return Duration.ofNanos(nanos.setScale(0, RoundingMode.CEILING).longValueExact());
  }
}
