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
import jakarta.inject.Inject;
import java.lang.reflect.Proxy;
import org.aopalliance.intercept.MethodInterceptor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.aop.Advisor;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.aop.framework.ProxyFactoryBean;
import org.springframework.aop.framework.autoproxy.BeanNameAutoProxyCreator;
import org.springframework.aop.support.AopUtils;
import org.springframework.aop.support.NameMatchMethodPointcutAdvisor;
import org.springframework.aop.target.LazyInitTargetSource;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Scope;
import org.springframework.context.annotation.ScopedProxyMode;

class ProxiesTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  public interface Service {}

  @GameSystem(priority = GameLoopPriority.LOW)
  static class Physics extends Ticker implements Service {}

  @GameSystem(priority = GameLoopPriority.HIGH, after = Physics.class)
  static class Camera extends Ticker {}

  static class Input extends Ticker {}

  private static Advisor advice(Journal journal) {
    NameMatchMethodPointcutAdvisor advisor =
        new NameMatchMethodPointcutAdvisor(
            (MethodInterceptor)
                call -> {
                  journal.add("advice");
                  return call.proceed();
                });
    advisor.setMappedName("tick");
    return advisor;
  }

  /** A game in which Spring's own auto-proxy creator advises that class. */
  private ApplicationContext advising(Class<?> type, boolean cglib, Class<?>... others) {
    BeanNameAutoProxyCreator creator = new BeanNameAutoProxyCreator();
    creator.setBeanNames("advised");
    creator.setInterceptorNames("advice");
    creator.setProxyTargetClass(cglib);
    return contexts.game(
        context -> {
          context.registerBean(BeanNameAutoProxyCreator.class, () -> creator);
          context.registerBean("advice", Advisor.class, () -> advice(contexts.journal));
          context.registerBean("advised", type);
        },
        others);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void proxyTicksInThePlaceThatItsClassDeclaresAndOthersName(boolean cglib) {
    var game = advising(Physics.class, cglib, Camera.class, Input.class);

    assertThat(AopUtils.isCglibProxy(game.getBean("advised"))).isEqualTo(cglib);
    assertThat(contexts.frame(game)).containsExactly("Input", "advice", "Physics", "Camera");
  }

  static class SelfAdding extends GameLoopElement implements IGameTickable {
    @Inject Journal journal;

    SelfAdding(IGameRegistry registry) {
      super(registry);
      configure(GAMEPLAY, GameLoopPriority.HIGH);
      tryRegister();
    }

    @Override
    public void tick(float deltaTime) {
      journal.add("SelfAdding");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void targetThatAddedItselfTicksOnceThroughItsProxy(boolean cglib) {
    var game = advising(SelfAdding.class, cglib, Input.class);

    assertThat(contexts.frame(game)).containsExactly("advice", "SelfAdding", "Input");
  }

  static class Sealed extends Ticker {
    @Override
    public final void tick(float deltaTime) {
      super.tick(deltaTime);
    }
  }

  @Test
  void finalCallbackBehindAClassProxyIsRefused() {
    assertThatThrownBy(() -> advising(Sealed.class, true))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll("Sealed", "final tick", "Remove final");
  }

  @Test
  void finalCallbackBehindAnInterfaceProxyTicks() {
    assertThat(contexts.frame(advising(Sealed.class, false))).containsExactly("advice", "Sealed");
  }

  private static ProxyFactoryBean proxyOf(Object target, Journal journal, Class<?> exposed) {
    ProxyFactoryBean proxy = new ProxyFactoryBean();
    proxy.setTarget(target);
    proxy.setInterfaces(exposed);
    proxy.addAdvisor(advice(journal));
    return proxy;
  }

  static class ProxyBean {
    @Bean
    ProxyFactoryBean proxy(Physics physics, Journal journal) {
      return proxyOf(physics, journal, IGameTickable.class);
    }
  }

  @Test
  void targetThatIsABeanTooDoesNotTickBesideItsProxy() {
    var game = contexts.game(Physics.class, ProxyBean.class);

    assertThat(contexts.frame(game)).containsExactly("advice", "Physics");
  }

  static class LazyTarget {
    @Bean
    @Lazy
    Physics physics() {
      return new Physics();
    }

    @Bean
    Object proxy(ApplicationContext context, Journal journal) {
      LazyInitTargetSource source = new LazyInitTargetSource();
      source.setTargetBeanName("physics");
      source.setBeanFactory(context.getAutowireCapableBeanFactory());
      ProxyFactory factory = new ProxyFactory(IGameTickable.class, source);
      factory.addAdvisor(advice(journal));
      return factory.getProxy();
    }
  }

  @Test
  void targetFoundByNameDoesNotTickBesideItsProxy() {
    assertThat(contexts.frame(contexts.game(LazyTarget.class)))
        .containsExactly("advice", "Physics");
  }

  static class SecondProxyBean {
    @Bean
    ProxyFactoryBean second(Physics physics, Journal journal) {
      return proxyOf(physics, journal, IGameTickable.class);
    }
  }

  @Test
  void twoProxiesOfOneSystemAreRefused() {
    assertThat(contexts.failureOf(Physics.class, ProxyBean.class, SecondProxyBean.class))
        .hasMessageContainingAll("Physics", "'proxy'", "'second'");
  }

  static class Facade {
    @Bean
    Object facade(Physics physics, Journal journal) {
      return proxyOf(physics, journal, Service.class).getObject();
    }
  }

  @Test
  void proxyThatIsNoElementLeavesItsTargetBeanToTick() {
    assertThat(contexts.frame(contexts.game(Physics.class, Facade.class)))
        .containsExactly("Physics");
  }

  static class Narrow {
    @Bean
    Object narrow(Journal journal) {
      return proxyOf(new Physics(), journal, Service.class).getObject();
    }
  }

  @Test
  void proxyThatHidesACallbackIsRefused() {
    assertThat(contexts.failureOf(Narrow.class))
        .hasMessageContainingAll("Physics", "does not implement IGameTickable", "proxyTargetClass");
  }

  static class HandMadeProxies implements BeanPostProcessor {
    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
      return bean instanceof Physics
          ? Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {IGameTickable.class},
              (proxy, method, arguments) -> method.invoke(bean, arguments))
          : bean;
    }
  }

  @Test
  void proxyThatSpringDidNotMakeKeepsItsClassesAnnotation() {
    var game = contexts.game(HandMadeProxies.class, Physics.class, Camera.class, Input.class);

    assertThat(contexts.frame(game)).containsExactly("Input", "Physics", "Camera");
  }

  @Scope(value = "prototype", proxyMode = ScopedProxyMode.TARGET_CLASS)
  static class PerCall extends Ticker {}

  @Test
  void scopedProxyIsRefused() {
    assertThat(contexts.failureOf(PerCall.class))
        .hasMessageContainingAll("PerCall", "scoped proxy", "Remove its @Scope");
  }

  @GameSystem(autoRegister = false)
  @Scope(value = "prototype", proxyMode = ScopedProxyMode.INTERFACES)
  static class PerCallLeftAlone extends Ticker {}

  @Scope(proxyMode = ScopedProxyMode.TARGET_CLASS)
  static class ScopedSingleton extends Ticker {}

  @Test
  void scopedProxyMayBeLeftAloneOrStandForASingleton() {
    var game = contexts.game(PerCallLeftAlone.class, ScopedSingleton.class);

    assertThat(contexts.frame(game)).containsExactly("ScopedSingleton");
  }

  @Configuration
  static class Enhanced extends Ticker {
    @Bean
    Input input() {
      return new Input();
    }
  }

  @Test
  void configurationClassMayItselfBeASystem() {
    assertThat(contexts.frame(contexts.game(Enhanced.class)))
        .satisfiesExactly(
            first -> assertThat(first).contains("Enhanced"),
            second -> assertThat(second).isEqualTo("Input"));
  }
}
