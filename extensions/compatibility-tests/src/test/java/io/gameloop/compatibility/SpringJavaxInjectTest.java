package io.gameloop.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.IGameManager;
import io.gameloop.IGameTickable;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.spring.GameLoopConfiguration;
import javax.inject.Inject;
import javax.inject.Named;
import javax.inject.Provider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.springframework.beans.factory.NoSuchBeanDefinitionException;
import org.springframework.beans.factory.NoUniqueBeanDefinitionException;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** The build runs this on both versions of Spring, and says in a property which one it chose. */
class SpringJavaxInjectTest {
  private final AnnotationConfigApplicationContext context =
      new AnnotationConfigApplicationContext();

  @Named
  static class Weather implements IGameTickable {
    @Inject IGameManager game;

    @Override
    public void tick(float deltaTime) {
      game.setSubState("Rain");
    }
  }

  static class Farm {
    final String crop;

    @Inject
    Farm(@Named("winter") String crop) {
      this.crop = crop;
    }
  }

  static class Barn {
    Barn(Provider<IGameManager> game) {}
  }

  @AfterEach
  void close() {
    context.close();
  }

  @Test
  @EnabledIfSystemProperty(named = "expected.spring", matches = "6")
  void spring6ScansAndInjectsASystem() {
    context.scan(getClass().getPackageName());
    start();

    GameLoop loop = context.getBean(GameLoop.class);
    loop.step(1);

    assertThat(loop.getSubState()).isEqualTo("Rain");
  }

  @Test
  @EnabledIfSystemProperty(named = "expected.spring", matches = "6")
  void spring6ChoosesABeanByName() {
    start(Farm.class);

    assertThat(context.getBean(Farm.class).crop).isEqualTo("rye");
  }

  @Test
  @EnabledIfSystemProperty(named = "expected.spring", matches = "7")
  void spring7ScansNoSystem() {
    context.scan(getClass().getPackageName());
    start();

    assertThat(context.getBeansOfType(Weather.class)).isEmpty();
  }

  @Test
  @EnabledIfSystemProperty(named = "expected.spring", matches = "7")
  void spring7LeavesAFieldNull() {
    start(Weather.class);

    assertThat(context.getBean(Weather.class).game).isNull();
  }

  @Test
  @EnabledIfSystemProperty(named = "expected.spring", matches = "7")
  void spring7IgnoresAName() {
    assertThatThrownBy(() -> start(Farm.class))
        .hasRootCauseInstanceOf(NoUniqueBeanDefinitionException.class);
  }

  @Test
  void noSpringSuppliesAProvider() {
    assertThatThrownBy(() -> start(Barn.class))
        .hasRootCauseInstanceOf(NoSuchBeanDefinitionException.class)
        .hasMessageContaining("javax.inject.Provider");
  }

  private void start(Class<?>... beans) {
    context.register(GameLoopConfiguration.class);
    context.registerBean(IUpdateAdapter.class, () -> IUpdateAdapter.MANUAL);
    context.registerBean("winter", String.class, () -> "rye");
    context.registerBean("summer", String.class, () -> "maize");
    for (Class<?> bean : beans) {
      context.register(bean);
    }
    context.refresh();
  }
}
