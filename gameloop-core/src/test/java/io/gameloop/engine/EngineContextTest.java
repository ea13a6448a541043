package io.gameloop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameLoop;
import io.gameloop.IGameManager;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EngineContextTest {
  @AutoClose private final GameEngine engine = new GameEngine();
  private final EngineContext context = engine.context();

  @Test
  void holdsTheLoopTheManagerAndTheScenesAtFirst() {
    assertThat(context.resolve(IGameLoop.class)).isSameAs(engine.loop());
    assertThat(context.resolve(IGameManager.class)).isSameAs(engine.loop());
    assertThat(context.resolve(SceneManager.class)).isSameAs(engine.scenes());
    assertThat(context.tryResolve(GameScope.class)).isEmpty();
  }

  @Test
  void findsAServiceByItsExactTypeAlone() {
    context.register(CharSequence.class, "title");

    assertThat(context.resolve(CharSequence.class)).isEqualTo("title");
    assertThat(context.tryResolve(String.class)).isEmpty();
  }

  @Test
  void keysAreEqualByNameAndType() {
    context.register(ServiceKey.of("left", String.class), "L");
    context.register(ServiceKey.of("right", String.class), "R");
    context.register(ServiceKey.of("left", int.class), 7);

    assertThat(context.resolve(ServiceKey.of("left", String.class))).isEqualTo("L");
    assertThat(context.resolve(ServiceKey.of("right", String.class))).isEqualTo("R");
    assertThat(context.resolve(ServiceKey.of("left", int.class))).isEqualTo(7);
    assertThat(context.tryResolve(String.class)).isEmpty();
  }

  @Test
  void aServiceRegisteredTwiceIsNamedAndTheFirstStays() {
    ServiceKey<String> key = ServiceKey.of("motd", String.class);
    context.register(key, "first");

    assertThatThrownBy(() -> context.register(key, "second"))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining("motd");
    assertThatThrownBy(() -> context.register(IGameLoop.class, engine.loop()))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining("IGameLoop");
    assertThat(context.resolve(key)).isEqualTo("first");
  }

  @Test
  void anUnknownServiceIsNamed() {
    assertThatThrownBy(() -> context.resolve(Runnable.class))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining("java.lang.Runnable");
    assertThatThrownBy(() -> context.resolve(ServiceKey.of("motd", String.class)))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining("motd");
  }

  @Test
  void badArgumentsAreNamed() {
    assertThatNullPointerException()
        .isThrownBy(() -> context.register(String.class, null))
        .withMessage("service");
    assertThatIllegalArgumentException().isThrownBy(() -> ServiceKey.of(" ", String.class));
  }
}
