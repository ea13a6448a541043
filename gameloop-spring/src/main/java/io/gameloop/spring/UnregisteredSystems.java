package io.gameloop.spring;

import io.gameloop.IGameElement;
import io.gameloop.IGameLoopLogger;
import java.util.Arrays;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.core.Ordered;

/** Warns of systems that come to light when it is too late to fail the start for them. */
final class UnregisteredSystems {
  private final ConfigurableApplicationContext context;
  private final GameBeans found;
  private final IGameLoopLogger logger;

  UnregisteredSystems(
      ConfigurableApplicationContext context, GameBeans found, IGameLoopLogger logger) {
    this.logger = logger;
    this.context = context;
    this.found = found;
  }

  void built(String name, Object bean) {
    if (found.missed(name, bean)) {
      warn(
          String.format(
              "%s (bean '%s') was built after the game started, and takes no part in it: the bean"
                  + " is lazy, and its declared type is no element or plugin. Declare it as its own"
                  + " class.",
              bean.getClass().getSimpleName(), name));
    }
  }

  void watchChildContexts() {
    context.addApplicationListener(
        new ContextListener(
            ContextRefreshedEvent.class, Ordered.LOWEST_PRECEDENCE, this::childRefreshed));
  }

  private void childRefreshed(ApplicationContext child) {
    if (!context.equals(child.getParent()) || child.containsLocalBean(BeanNames.STARTER)) {
      return;
    }
    String[] systems = child.getBeanNamesForType(IGameElement.class, false, false);
    if (systems.length > 0) {
      warn(
          String.format(
              "%s has the systems %s, but does not register them. Import GameScopeConfiguration"
                  + " there to join its parent's loop, or GameLoopConfiguration to own one.",
              child.getDisplayName(), Arrays.toString(systems)));
    }
  }

  private void warn(String message) {
    logger.log(IGameLoopLogger.Level.WARNING, message, null);
  }
}
