package io.gameloop.spring;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.Discovery;
import io.gameloop.inject.IGameContainer;
import io.gameloop.runtime.GameLoop;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;

/** A context, as the starter sees it. */
final class ContextContainer implements IGameContainer {
  private final ConfigurableApplicationContext context;
  private final ElementWatcher watcher;
  private final GameBeans found;
  private @Nullable GameLoop loop;
  private volatile @Nullable ChannelSettings channelSettings;

  // Guarded by this. The context follows its game only between its refresh and its own close.
  private boolean refreshed;
  private boolean gameEnded;
  private boolean springCloses;

  ContextContainer(ConfigurableApplicationContext context, ElementWatcher watcher) {
    this.context = context;
    this.watcher = watcher;
    this.found = new GameBeans(context.getBeanFactory());
  }

  boolean isLevel() {
    return context.containsLocalBean(BeanNames.SCOPE);
  }

  boolean isRoom() {
    return context.containsLocalBean(BeanNames.ROOM_SETUP);
  }

  /** Builds the lazy systems too, ahead of the start, so that they are in time for lifecycles. */
  void buildSystems(GameLoop loop) {
    this.loop = loop;
    found.scan();
  }

  @Override
  public void discover(Discovery discovery) {
    if (loop == null) {
      throw new IllegalStateException(
          "The GameLoopStarter of a Spring context was started while beans were still being built."
              + " Remove that call: the context starts it at the end of its refresh.");
    }
    UnregisteredSystems warnings =
        new UnregisteredSystems(context, found, loop.getConfig().getLogger());
    watcher.reportLaterOnesTo(warnings::built).forEach(found::inspect);
    warnings.watchChildContexts();
    new Handover(found.all()).to(discovery);
    if (context.containsBean(BeanNames.CHANNEL_SETTINGS)) {
      ChannelSettings settings = context.getBean(BeanNames.CHANNEL_SETTINGS, ChannelSettings.class);
      channelSettings = settings;
      if (!isLevel()) {
        settings.applyTo(loop, found.channels());
      }
    }
  }

  /** Notes which of the channels that have Boot properties the loop uses at this moment. */
  void checkChannelUse() {
    ChannelSettings settings = channelSettings;
    if (settings != null && loop != null) {
      settings.checkUseIn(loop);
    }
  }

  /** Returns the adapter bean of the context that owns the loop, or null if it has none. */
  @Nullable IUpdateAdapter adapterOfLoop() {
    ApplicationContext owner = context;
    while (owner != null
        && (owner.containsLocalBean(BeanNames.SCOPE)
            || !owner.containsLocalBean(BeanNames.STARTER))) {
      owner = owner.getParent();
    }
    return owner instanceof ConfigurableApplicationContext game
        ? new LoopSettings(game.getBeanFactory()).adapter()
        : null;
  }

  @Override
  public <T> Optional<T> resolve(Class<T> type) {
    return Optional.ofNullable(context.getBeanFactory().getBeanProvider(type).getIfAvailable());
  }

  @Override
  public <T> Optional<T> resolve(String name, Class<T> type) {
    return context.containsBean(name) && context.isTypeMatch(name, type)
        ? Optional.of(context.getBean(name, type))
        : Optional.empty();
  }

  @Override
  public void close() {
    synchronized (this) {
      gameEnded = true;
    }
    followGame();
  }

  void refreshed() {
    synchronized (this) {
      refreshed = true;
    }
    followGame();
  }

  synchronized void leaveClosingToSpring() {
    springCloses = true;
  }

  private synchronized boolean outlivedItsGame() {
    return refreshed && gameEnded && !springCloses;
  }

  // Any other context is the application's, which may have more to do than its game.
  private void followGame() {
    if (outlivedItsGame() && (isLevel() || isRoom()) && !context.isClosed()) {
      context.close();
    }
  }
}
