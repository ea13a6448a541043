package io.gameloop.inject;

import io.gameloop.ElementHandle;
import io.gameloop.IGameElement;
import io.gameloop.IGameRegistry;
import io.gameloop.internal.element.ContainerSystem;
import io.gameloop.internal.loop.LoopParts;
import io.gameloop.internal.startup.Startup;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Turns what a container holds into the plugins, systems and services of a start-up. */
final class ContainerContents implements Startup.Container {
  private final IGameContainer container;
  private final IGameRegistry registry;
  private final LoopParts parts;
  private volatile List<Object> instances = List.of();
  private volatile boolean closing;

  ContainerContents(IGameContainer container, IGameRegistry registry) {
    this.container = container;
    this.registry = registry;
    this.parts = LoopParts.of(registry);
  }

  Startup.Contents discover() {
    Discovery discovery = new Discovery(parts.log::warn);
    container.discover(discovery);
    List<Singleton> found = discovery.finish();
    List<Object> all = found.stream().map(Singleton::instance).collect(Collectors.toList());
    instances = all;
    return new Startup.Contents(all, () -> found.forEach(this::addIfSystem));
  }

  private void addIfSystem(Singleton found) {
    if (!(found.instance() instanceof IGameElement element)
        || Discovery.optsOut(found.realType(), found.onFactoryMethod())) {
      return;
    }
    GameLoopElement selfAware = found.target() instanceof GameLoopElement it ? it : null;
    ContainerSystem system =
        new ContainerSystem(
            element,
            found.target() instanceof IGameElement target ? target : element,
            found.realType(),
            found.onFactoryMethod(),
            selfAware == null ? null : selfAware.channel(),
            selfAware == null ? null : selfAware.priority());
    ElementHandle handle =
        system.addTo(LoopParts.scopeOf(registry).node(), parts.elements, parts.order, parts.log);
    if (selfAware != null) {
      selfAware.registeredAs(parts.loop, handle);
    }
  }

  /** The one discovered singleton of a type, for containers that cannot be asked. */
  <T> Optional<T> singletonOf(Class<T> type) {
    List<T> matches =
        instances.stream().filter(type::isInstance).map(type::cast).collect(Collectors.toList());
    return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
  }

  /** Whether the container is being told to close, by when all its systems are gone. */
  boolean isClosingContainer() {
    return closing;
  }

  @Override
  public <T> Optional<T> resolve(Class<T> type) {
    return container.resolve(type);
  }

  @Override
  public <T> Optional<T> resolve(String name, Class<T> type) {
    return container.resolve(name, type);
  }

  @Override
  public void close() {
    closing = true;
    instances = List.of();
    container.close();
  }
}
