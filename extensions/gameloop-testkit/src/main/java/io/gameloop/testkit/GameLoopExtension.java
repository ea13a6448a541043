package io.gameloop.testkit;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameLoop;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * A JUnit extension that gives each test a loop to drive by hand, and closes the loop afterwards.
 * The test fails if the loop reported any error, including one during that close.
 *
 * <p>A test shares the loop with its {@code @BeforeEach} and {@code @AfterEach} methods. They
 * receive it as a parameter of type {@link TestLoop}, or as a {@link GameLoop} or {@link IGameLoop}
 * parameter that has no annotation. The thread that runs each of them is the loop thread, unless
 * the loop has an adapter. See {@link Driven} for a loop that a container owns.
 */
public final class GameLoopExtension
    implements BeforeEachCallback, AfterEachCallback, InvocationInterceptor, ParameterResolver {
  private static final Namespace NAMESPACE = Namespace.create(GameLoopExtension.class);

  private final GameLoopConfig config;

  /** Creates an extension whose loops have the default configuration. */
  public GameLoopExtension() {
    this(GameLoopConfig.defaults());
  }

  /**
   * Creates an extension whose loops have the given configuration. Use it with
   * {@code @RegisterExtension}, in place of {@link GameLoopTest}.
   *
   * @param config the settings of each test's loop
   */
  public GameLoopExtension(GameLoopConfig config) {
    this.config = requireNonNull(config, "config");
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    if (fixtureOf(context) != null) {
      throw new ExtensionConfigurationException(
          "GameLoopExtension is registered twice. Use either @GameLoopTest or @RegisterExtension.");
    }
    context.getStore(NAMESPACE).put(LoopFixture.class, new LoopFixture(context, config));
  }

  @Override
  public void afterEach(ExtensionContext context) {
    LoopFixture fixture = context.getStore(NAMESPACE).remove(LoopFixture.class, LoopFixture.class);
    if (fixture != null) {
      fixture.finish();
    }
  }

  @Override
  public void interceptBeforeEachMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    onLoopThread(invocation, context);
  }

  @Override
  public void interceptTestMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    onLoopThread(invocation, context);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    onLoopThread(invocation, context);
  }

  @Override
  public <T extends @Nullable Object> T interceptTestFactoryMethod(
      Invocation<T> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    return onLoopThread(invocation, context);
  }

  @Override
  public void interceptDynamicTest(
      Invocation<@Nullable Void> invocation,
      DynamicTestInvocationContext test,
      ExtensionContext context)
      throws Throwable {
    onLoopThread(invocation, context);
  }

  @Override
  public void interceptAfterEachMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    onLoopThread(invocation, context);
  }

  @Override
  public boolean supportsParameter(ParameterContext parameterContext, ExtensionContext context) {
    Parameter parameter = parameterContext.getParameter();
    Class<?> type = parameter.getType();
    // Annotated parameters and a constructor's are left to a container's own extension.
    return type == TestLoop.class
        || ((type == GameLoop.class || type == IGameLoop.class)
            && parameter.getAnnotations().length == 0
            && parameterContext.getDeclaringExecutable() instanceof Method);
  }

  @Override
  public Object resolveParameter(ParameterContext parameterContext, ExtensionContext context) {
    LoopFixture fixture = fixtureOf(context);
    if (fixture == null) {
      throw new ParameterResolutionException(
          "Each test has a loop of its own, so there is none for "
              + parameterContext.getDeclaringExecutable()
              + ". Take it in the test, or in a @BeforeEach method.");
    }
    TestLoop loop = fixture.driver();
    return parameterContext.getParameter().getType() == TestLoop.class ? loop : loop.loop();
  }

  /** JUnit runs a method on a thread of its own if its timeout asks for {@code SEPARATE_THREAD}. */
  private static <T extends @Nullable Object> T onLoopThread(
      Invocation<T> invocation, ExtensionContext context) throws Throwable {
    LoopFixture fixture = fixtureOf(context);
    if (fixture != null) {
      fixture.adoptThread();
    }
    return invocation.proceed();
  }

  private static @Nullable LoopFixture fixtureOf(ExtensionContext context) {
    return context.getStore(NAMESPACE).get(LoopFixture.class, LoopFixture.class);
  }
}
