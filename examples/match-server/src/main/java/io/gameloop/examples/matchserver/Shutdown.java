package io.gameloop.examples.matchserver;

import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.core.PriorityOrdered;
import org.springframework.stereotype.Component;

/** Tells the players first of all, so that they can reconnect while the matches are handed over. */
@Component
final class Shutdown implements ApplicationListener<ContextClosedEvent>, PriorityOrdered {
  private final ConfigurableApplicationContext context;
  private final PlayerSocket players;

  Shutdown(ConfigurableApplicationContext context, PlayerSocket players) {
    this.context = context;
    this.players = players;
  }

  @Override
  public void onApplicationEvent(ContextClosedEvent event) {
    if (event.getApplicationContext().equals(context)) { // Each room's close is heard here too.
      players.sayGoodbye();
    }
  }

  @Override
  public int getOrder() {
    return HIGHEST_PRECEDENCE;
  }
}
