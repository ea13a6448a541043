package io.gameloop.internal.element;

import io.gameloop.ElementHandle;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.scope.ScopeNode;
import org.jspecify.annotations.Nullable;

/**
 * A container's system, which wins its ties with plain adds. One that has added itself keeps its
 * handle and what it gave to that add, but ends with the level that supplies it. One that another
 * container has supplied is left to that.
 *
 * @param element what is to be called
 * @param target what stands behind it if it is a proxy, and else the element
 * @param realType the class that annotations, rules and messages use
 * @param channel wins over any annotation, as does the priority
 */
public record ContainerSystem(
    IGameElement element,
    IGameElement target,
    Class<?> realType,
    @Nullable GameSystem fromFactoryMethod,
    @Nullable String channel,
    @Nullable Integer priority) {

  /** Adds it to a scope, on the loop thread. */
  public ElementHandle addTo(
      ScopeNode scope, ElementRegistry registry, ElementOrder order, Log log) {
    Element present = registry.find(element);
    Element added = present != null || !isProxy() ? present : registry.find(target);
    if (added != null && !added.claim()) {
      return added;
    }
    Element system =
        added == null ? registration(scope, registry).add() : adopt(added, scope, registry, log);
    system.claim();
    order.promote(system.calls(), system.scope().scene());
    return system;
  }

  @SuppressWarnings("ReferenceEquality") // A proxy may claim to equal its target.
  private boolean isProxy() {
    return element != target;
  }

  @SuppressWarnings("ReferenceEquality")
  private Element adopt(Element added, ScopeNode scope, ElementRegistry registry, Log log) {
    if (added.scope().parent() == null && added.scope() != scope) {
      added.moveTo(scope);
    }
    boolean asSupplied = added.instance() == element && fromFactoryMethod == null;
    if (asSupplied && added.spec().type().isAssignableFrom(realType)) {
      return added;
    }
    if (added.hasHeardNothing()) {
      ElementRegistration again = registration(added.scope(), registry);
      again.keepChoicesOf(added.spec());
      return registry.replace(added, again::add);
    }
    if (!asSupplied) {
      log.warn(
          realType.getName()
              + " added itself and joined the game before its container started, so neither its"
              + " proxy nor its factory method's @GameSystem applies. Leave adding it to the"
              + " container, or add it to the level's GameScope.");
    }
    return added;
  }

  private ElementRegistration registration(ScopeNode scope, ElementRegistry registry) {
    ElementRegistration registration = new ElementRegistration(registry, scope, element, realType);
    if (fromFactoryMethod != null) {
      registration.declare(fromFactoryMethod);
    }
    if (channel != null) {
      registration.channel(channel);
    }
    if (priority != null) {
      registration.priority(priority);
    }
    return registration;
  }
}
