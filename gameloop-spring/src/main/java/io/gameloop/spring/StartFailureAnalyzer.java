package io.gameloop.spring;

import io.gameloop.GameLoopException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Has Boot print a refusal, which names its own remedy, in place of a stack trace. */
final class StartFailureAnalyzer extends AbstractFailureAnalyzer<GameLoopException> {
  @Override
  protected @Nullable FailureAnalysis analyze(Throwable rootFailure, GameLoopException failure) {
    Throwable innermost = failure;
    while (innermost.getCause() != null) {
      innermost = innermost.getCause();
    }
    // When the application's own code threw, its stack trace is the explanation.
    return innermost instanceof GameLoopException
        ? new FailureAnalysis(String.valueOf(innermost.getMessage()), null, failure)
        : null;
  }
}
