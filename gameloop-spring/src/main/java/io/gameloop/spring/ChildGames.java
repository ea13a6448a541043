package io.gameloop.spring;

import io.gameloop.inject.GameLoopStarter;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.config.SingletonBeanRegistry;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.core.Ordered;

/**
 * The loops that run in a context's descendants. Spring leaves children open when their parent
 * closes, so without this their systems would go on ticking against destroyed beans.
 *
 * <p>A context has one of these, not a listener for each child: every child's events pass through
 * its parent's listeners, which would make opening rooms quadratic.
 */
final class ChildGames {
  /** The place among the listeners for a context's close at which its children's games end. */
  static final int ORDER = Ordered.HIGHEST_PRECEDENCE;

  private final Set<GameLoopStarter> games = ConcurrentHashMap.newKeySet();

  static void endWithAncestors(ApplicationContext child, GameLoopStarter game) {
    for (ApplicationContext above = child.getParent(); above != null; above = above.getParent()) {
      if (above instanceof ConfigurableApplicationContext ancestor) {
        Set<GameLoopStarter> games = of(ancestor).games;
        games.add(game);
        game.loop().whenDestroyed().whenComplete((unused, failure) -> games.remove(game));
        // Checked after adding, so that either this or the ancestor's close sees the other.
        if (ancestor.isClosed()) {
          throw new IllegalStateException(
              child.getDisplayName()
                  + " cannot start: "
                  + ancestor.getDisplayName()
                  + " is closed.");
        }
      }
    }
  }

  static void endChildrenOf(ConfigurableApplicationContext parent) {
    if (parent.getBeanFactory().getSingleton(BeanNames.CHILD_GAMES) instanceof ChildGames known) {
      GameLoopStarter.closeAll(known.games);
    }
  }

  private static ChildGames of(ConfigurableApplicationContext parent) {
    SingletonBeanRegistry beans = parent.getBeanFactory();
    while (true) {
      if (beans.getSingleton(BeanNames.CHILD_GAMES) instanceof ChildGames known) {
        return known;
      }
      try {
        beans.registerSingleton(BeanNames.CHILD_GAMES, new ChildGames());
        ContextListener.add(
            parent,
            ContextClosedEvent.class,
            ORDER,
            () -> ContextClosing.endGames(parent, () -> endChildrenOf(parent)));
      } catch (IllegalStateException taken) {
        // A sibling on another thread was first; the next round finds what it registered.
        if (!(beans.getSingleton(BeanNames.CHILD_GAMES) instanceof ChildGames)) {
          throw taken;
        }
      }
    }
  }
}
