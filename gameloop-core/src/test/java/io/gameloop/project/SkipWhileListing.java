package io.gameloop.project;

import java.lang.reflect.Method;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * PIT lists a class's tests by running them, and does so again in every JVM that it starts for
 * mutants, which would take nine tenths of its time. This skips their bodies there. Only the {@code
 * mutation} profile turns it on.
 */
public final class SkipWhileListing implements InvocationInterceptor {
  private static final Set<String> LISTING =
      Set.of(
          "org.pitest.mutationtest.execute.MutationTestMinion",
          "org.pitest.junit5.JUnit5TestUnitFinder");

  @Override
  public void interceptTestMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    Set<String> callers =
        StackWalker.getInstance()
            .walk(
                frames ->
                    frames.map(StackWalker.StackFrame::getClassName).collect(Collectors.toSet()));
    if (callers.containsAll(LISTING)) {
      test.skip();
    } else {
      test.proceed();
    }
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    interceptTestMethod(test, call, context);
  }
}
