package io.gameloop.testkit;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameLoop;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Gives each test a hand-driven loop, closes it afterwards, and fails the test on any error that
 * the loop reported, during that close too.
 *
 * <p>A test and its {@code @BeforeEach} and {@code @AfterEach} methods share the loop. They take it
 * as a parameter of the type {@link TestLoop}, or as a {@link GameLoop} or {@link IGameLoop} with
 * no annotation. See {@link Driven} for a loop that a container owns.
 */
public final class GameLoopExtension
    implements BeforeEachCallback, AfterEachCallback, ParameterResolver {
  private static final Namespace NAMESPACE = Namespace.create(GameLoopExtension.class);

  private final GameLoopConfig config;

  /** Makes loops with the default config. */
  public GameLoopExtension() {
    this(GameLoopConfig.defaults());
  }

  /**
   * Makes loops with another config. Use it with {@code @RegisterExtension}, in place of {@link
   * GameLoopTest}.
   *
   * @param config the settings of each test's loop
   */
  public GameLoopExtension(GameLoopConfig config) {
    this.config = requireNonNull(config, "config");
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    if (context.getStore(NAMESPACE).get(TestLoop.class) != null) {
      throw new ExtensionConfigurationException(
          "GameLoopExtension is registered twice. Use either @GameLoopTest or @RegisterExtension.");
    }
    List<GameLoop> driven = drivenLoops(context);
    if (driven.size() > 1) {
      throw new ExtensionConfigurationException(
          driven.size() + " loops are @Driven. Mark one, and use TestLoop.driving for the others.");
    }
    TestLoop loop = driven.isEmpty() ? TestLoop.create(config) : TestLoop.driving(driven.get(0));
    context.getStore(NAMESPACE).put(TestLoop.class, loop);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    TestLoop loop = context.getStore(NAMESPACE).remove(TestLoop.class, TestLoop.class);
    if (loop != null) {
      loop.close();
    }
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
    TestLoop loop = context.getStore(NAMESPACE).get(TestLoop.class, TestLoop.class);
    if (loop == null) {
      throw new ParameterResolutionException(
          "Each test has a loop of its own, so there is none for "
              + parameterContext.getDeclaringExecutable()
              + ". Take it in the test, or in a @BeforeEach method.");
    }
    return parameterContext.getParameter().getType() == TestLoop.class ? loop : loop.loop();
  }

  private static List<GameLoop> drivenLoops(ExtensionContext context) {
    List<GameLoop> loops = new ArrayList<>();
    for (Object test : context.getRequiredTestInstances().getAllInstances()) {
      for (Field field : AnnotationSupport.findAnnotatedFields(test.getClass(), Driven.class)) {
        Object value = ReflectionSupport.tryToReadFieldValue(field, test).toOptional().orElse(null);
        if (!(value instanceof GameLoop loop)) {
          throw new ExtensionConfigurationException(
              "The @Driven field %s must hold a GameLoop before each test, but holds %s. Inject it."
                  .formatted(field.getName(), value));
        }
        if (!loops.contains(loop)) {
          loops.add(loop);
        }
      }
    }
    return loops;
  }
}
