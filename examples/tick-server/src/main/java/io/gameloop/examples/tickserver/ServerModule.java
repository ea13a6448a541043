package io.gameloop.examples.tickserver;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;

/** Wires the server. */
final class ServerModule extends AbstractModule {
  private final Saves saves;
  private final Clients clients;

  ServerModule(Saves saves, Clients clients) {
    this.saves = saves;
    this.clients = clients;
  }

  @Override
  protected void configure() {
    install(new GameLoopModule());
    install(
        GameLoopModule.systems(
            World.class,
            Countdown.class,
            Scripts.class,
            Walking.class,
            Mining.class,
            Reporting.class));
    bind(Saves.class).toInstance(saves);
    bind(Clients.class).toInstance(clients);
  }

  @Provides
  static GameLoopConfig config() {
    return GameLoopConfig.defaults()
        .withName("tick-server")
        .withFixedTimestep(Duration.ofMillis(600))
        .withOrder(Scripts.class, Walking.class, Mining.class, Reporting.class);
  }
}
