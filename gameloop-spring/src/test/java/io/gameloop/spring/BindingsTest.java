package io.gameloop.spring;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopException;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameSystem;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameTickable;
import io.gameloop.inject.GameLoopElement;
import io.gameloop.runtime.GameLoop;
import io.gameloop.testkit.RecordingElement;
import jakarta.inject.Inject;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Scope;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.AliasFor;
import org.springframework.core.annotation.Order;

/** Every ordinary way to declare a system works, or fails the refresh with the remedy. */
class BindingsTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  interface Service {}

  static class Hidden extends Ticker implements Service {}

  static class Early extends Ticker {}

  @GameSystem(priority = GameLoopPriority.LOW)
  static class Late extends Ticker {}

  @Test
  void scannedComponentsAndNamedClassesTick() {
    var game = contexts.game(context -> context.scan("io.gameloop.spring.scanned"));
    GameLoop loop = game.getBean(GameLoop.class);

    loop.step(3);

    assertThat(game.getBeansOfType(RecordingElement.class))
        .containsOnlyKeys("componentSystem", "named")
        .allSatisfy((name, system) -> assertThat(system.count("tick")).isEqualTo(3));
  }

  static class Methods {
    @Bean
    Early early() {
      return new Early();
    }

    @Bean
    @GameSystem(priority = GameLoopPriority.HIGH)
    static Late late() {
      return new Late();
    }
  }

  @Test
  void beanMethodsAnnotationWinsOverTheClasses() {
    assertThat(contexts.frame(contexts.game(Methods.class))).containsExactly("Late", "Early");
  }

  static class WideMethod {
    @Bean
    Service service() {
      return new Hidden();
    }
  }

  @Test
  void beanMethodNeedNotDeclareAnElementType() {
    assertThat(contexts.frame(contexts.game(WideMethod.class))).containsExactly("Hidden");
  }

  @Lazy
  static class Sleepy extends Ticker {}

  static class LazyMethods {
    @Bean
    @Lazy
    @GameSystem
    Service annotated() {
      return new Hidden();
    }

    @Bean
    @Lazy
    @GameSystem(autoRegister = false)
    Early leftAlone() {
      throw new AssertionError("built");
    }

    @Bean
    @Lazy
    String unrelated() {
      throw new AssertionError("built");
    }
  }

  @Test
  void lazySystemsAreBuiltAndOtherLazyBeansAreNot() {
    assertThat(contexts.frame(contexts.game(Sleepy.class, LazyMethods.class)))
        .containsExactly("Hidden", "Sleepy");
  }

  static class LazyAndHidden {
    @Bean
    @Lazy
    Service service() {
      return new Hidden();
    }
  }

  @Test
  void lazyBeanThatTurnsOutToBeAnElementIsWarnedOf() {
    var game = contexts.game(LazyAndHidden.class);
    assertThat(contexts.warnings).isEmpty();

    game.getBean(Service.class);

    assertThat(contexts.warnings)
        .singleElement()
        .asString()
        .contains("Hidden", "'service'", "Declare it");
  }

  static class Factory implements FactoryBean<Object> {
    @Inject Journal journal;
    Class<?> type = Ticker.class;
    boolean singleton = true;

    @Override
    public Object getObject() {
      return Ticker.writingTo(journal);
    }

    @Override
    public Class<?> getObjectType() {
      return type;
    }

    @Override
    public boolean isSingleton() {
      return singleton;
    }
  }

  @Test
  void factoryBeansProductTicks() {
    var game = contexts.game(Factory.class);

    assertThat(contexts.frame(game)).containsExactly("Ticker");
    assertThat(game.getBean(GameLoop.class).contains(game.getBean(Ticker.class))).isTrue();
  }

  static class UntypedFactory {
    @Bean
    Factory product() {
      Factory factory = new Factory();
      factory.type = null;
      return factory;
    }

    @Bean
    String user(ApplicationContext context) {
      return context.getBean("product").toString();
    }
  }

  @Test
  void productOfUnknownTypeTicksOnceSomethingHasAskedForIt() {
    assertThat(contexts.frame(contexts.game(UntypedFactory.class))).containsExactly("Ticker");
  }

  static class TickingFactory extends Ticker implements FactoryBean<String> {
    @Override
    public String getObject() {
      return "no element";
    }

    @Override
    public Class<?> getObjectType() {
      return String.class;
    }
  }

  @Test
  void factoryBeanThatIsItselfAnElementTicks() {
    assertThat(contexts.frame(contexts.game(TickingFactory.class)))
        .containsExactly("TickingFactory");
  }

  static class FreshProducts {
    @Bean
    @GameSystem
    Factory product() {
      Factory factory = new Factory();
      factory.singleton = false;
      return factory;
    }
  }

  @Test
  void annotatedProductThatIsNoSingletonIsRefused() {
    assertThat(contexts.failureOf(FreshProducts.class))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll("Ticker", "isSingleton()");
  }

  @Test
  void objectRegisteredAsASingletonTicks() {
    var game =
        contexts.game(
            context ->
                context
                    .getBeanFactory()
                    .registerSingleton("made", Ticker.writingTo(contexts.journal)));

    assertThat(contexts.frame(game)).containsExactly("Ticker");
  }

  static class ManyNames {
    @Bean({"first", "alias"})
    Early first() {
      return new Early();
    }

    @Bean
    IGameTickable again(Early first) {
      return first;
    }

    @Bean
    Late absent() {
      return null;
    }
  }

  @Test
  void oneObjectUnderManyNamesTicksOnceAndANullBeanIsPassedOver() {
    assertThat(contexts.frame(contexts.game(ManyNames.class))).containsExactly("Early");
  }

  @Test
  void abstractDefinitionIsPassedOver() {
    RootBeanDefinition template = new RootBeanDefinition(Late.class);
    template.setAbstract(true);

    var game =
        contexts.game(context -> context.registerBeanDefinition("template", template), Early.class);

    assertThat(contexts.frame(game)).containsExactly("Early");
  }

  @Scope("prototype")
  static class Ball extends GameLoopElement implements IGameTickable {
    @Inject Journal journal;

    Ball(IGameRegistry registry) {
      super(registry);
      tryRegister();
    }

    @Override
    public void tick(float deltaTime) {
      journal.add("Ball");
    }
  }

  @Test
  void prototypeIsLeftToRegisterItself() {
    var game = contexts.game(Ball.class);
    assertThat(contexts.frame(game)).isEmpty();

    game.getBean(Ball.class);
    game.getBean(Ball.class);

    assertThat(contexts.frame(game)).containsExactly("Ball", "Ball");
    assertThat(contexts.warnings).isEmpty();
  }

  @GameSystem
  @Scope("prototype")
  static class EnemyAi extends Ticker {}

  static class Hud {
    @Inject EnemyAi enemies;
  }

  @Test
  void annotatedPrototypeIsRefusedSinceTheWrongInstanceWouldTick() {
    assertThat(contexts.failureOf(EnemyAi.class, Hud.class))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll("EnemyAi", "not a singleton", "Remove its @Scope");
  }

  @GameSystem
  static class NoElement {}

  @Test
  void annotatedBeanThatIsNoElementIsRefused() {
    assertThat(contexts.failureOf(NoElement.class))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll("NoElement", "IGameElement");
  }

  @Retention(RetentionPolicy.RUNTIME)
  @GameSystem(channel = GAMEPLAY)
  @interface GameplaySystem {
    @AliasFor(annotation = GameSystem.class)
    int priority() default GameLoopPriority.NORMAL;
  }

  @GameplaySystem(priority = GameLoopPriority.HIGH)
  static class Zombies extends Ticker {}

  @Test
  void composedAnnotationCounts() {
    var game = contexts.game(Early.class, Zombies.class);
    assertThat(contexts.frame(game)).containsExactly("Zombies", "Early");

    game.getBean(GameLoop.class).pauseChannelAsync(GAMEPLAY).join();

    assertThat(contexts.frame(game)).containsExactly("Early");
  }

  @Order(1)
  static class Zebra extends Ticker {}

  static class Yak extends Ticker implements Ordered {
    @Override
    public int getOrder() {
      return 2;
    }
  }

  static class OrderedMethod {
    @Bean
    @Order(3)
    Early early() {
      return new Early();
    }
  }

  @Test
  void springsOrderHasNoEffectAndIsWarnedOf() {
    var game = contexts.game(Zebra.class, Yak.class, OrderedMethod.class);

    assertThat(contexts.frame(game)).containsExactly("Early", "Yak", "Zebra");
    assertThat(contexts.warnings)
        .allMatch(warning -> warning.contains("@GameSystem"))
        .extracting(warning -> warning.substring("[game] ".length(), warning.indexOf(',')))
        .containsExactlyInAnyOrder(
            "Zebra has @Order", "Yak implements Ordered", "Early has @Order");
  }

  @Test
  void secondLoopBeanIsRefused() {
    assertThatThrownBy(
            () ->
                contexts.game(
                    context -> context.registerBean("mine", GameLoop.class, () -> new GameLoop())))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll("mine", "GameLoopConfig");
  }
}
