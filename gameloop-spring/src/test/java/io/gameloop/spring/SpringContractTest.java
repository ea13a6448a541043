package io.gameloop.spring;

import static org.assertj.core.api.Assertions.within;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.testkit.contract.Binding;
import io.gameloop.testkit.contract.Blueprint;
import io.gameloop.testkit.contract.ContainerContract;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;

class SpringContractTest extends ContainerContract<AnnotationConfigApplicationContext> {
  // A closed context answers no questions, and the suite asks for starters afterwards too.
  private final Map<Object, GameLoopStarter> starters = new ConcurrentHashMap<>();

  @Override
  protected AnnotationConfigApplicationContext game(Blueprint blueprint) {
    AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
    context.register(GameLoopConfiguration.class);
    return start(context, blueprint);
  }

  record Factory(IGameElement system) {
    @Bean
    @GameSystem(states = GameState.PAUSE, subStates = "Map")
    IGameElement map() {
      return system;
    }
  }

  @Override
  protected Optional<AnnotationConfigApplicationContext> gameWithFactoryMethod(
      Blueprint blueprint, IGameElement system) {
    AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
    context.register(GameLoopConfiguration.class);
    context.registerBean(Factory.class, () -> new Factory(system));
    return Optional.of(start(context, blueprint));
  }

  @Override
  protected AnnotationConfigApplicationContext level(
      AnnotationConfigApplicationContext parent, GameScope within, Blueprint blueprint) {
    return start(
        within == null ? GameContexts.newLevel(parent) : GameContexts.newLevel(parent, within),
        blueprint);
  }

  @Override
  protected AnnotationConfigApplicationContext lobby(Blueprint blueprint) {
    AnnotationConfigApplicationContext lobby = new AnnotationConfigApplicationContext();
    bind(lobby, blueprint);
    lobby.refresh();
    return lobby;
  }

  @Override
  protected AnnotationConfigApplicationContext room(
      AnnotationConfigApplicationContext lobby, RoomSetup setup, Blueprint blueprint) {
    return start(GameContexts.newRoom(lobby, setup), blueprint);
  }

  @Override
  protected GameLoopStarter starter(AnnotationConfigApplicationContext context) {
    return starters.get(context);
  }

  @Override
  protected <T> Optional<T> find(AnnotationConfigApplicationContext context, Class<T> type) {
    return Optional.ofNullable(context.getBeanProvider(type).getIfAvailable());
  }

  @Override
  protected void close(AnnotationConfigApplicationContext context) {
    context.close();
  }

  @Override
  protected boolean closesSingletons() {
    return true;
  }

  private AnnotationConfigApplicationContext start(
      AnnotationConfigApplicationContext context, Blueprint blueprint) {
    bind(context, blueprint);
    starters.put(context, GameContexts.start(context));
    return context;
  }

  private static void bind(AnnotationConfigApplicationContext context, Blueprint blueprint) {
    blueprint.config().ifPresent(c -> context.registerBean(GameLoopConfig.class, () -> c));
    blueprint.adapter().ifPresent(a -> context.registerBean(IUpdateAdapter.class, () -> a));
    blueprint.bindings().forEach(binding -> bind(context, binding));
  }

  private static <T> void bind(AnnotationConfigApplicationContext context, Binding<T> binding) {
    String scope =
        binding.isSingleton() ? BeanDefinition.SCOPE_SINGLETON : BeanDefinition.SCOPE_PROTOTYPE;
    context.registerBean(
        binding.name(),
        binding.type(),
        () -> binding.create(context::getBean),
        definition -> definition.setScope(scope));
  }
}
