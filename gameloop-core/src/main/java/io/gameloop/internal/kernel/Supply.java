package io.gameloop.internal.kernel;

import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.internal.lifecycle.Entry;
import io.gameloop.internal.lifecycle.Roster;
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
public record Supply(
    IGameElement element,
    IGameElement target,
    Class<?> realType,
    @Nullable GameSystem fromFactoryMethod,
    @Nullable String channel,
    @Nullable Integer priority) {

  Entry addTo(Scope scope) {
    Roster roster = scope.kernel.lifecycle.roster();
    Entry present = roster.find(element);
    Entry added = present != null || !isProxy() ? present : roster.find(target);
    if (added != null && !added.claim()) {
      return added;
    }
    Entry entry = added == null ? registration(scope).add() : adopt(added, scope);
    entry.claim();
    scope.kernel.order.promote(entry.member());
    return entry;
  }

  @SuppressWarnings("ReferenceEquality") // A proxy may claim to equal its target.
  private boolean isProxy() {
    return element != target;
  }

  @SuppressWarnings("ReferenceEquality")
  private Entry adopt(Entry added, Scope scope) {
    if (added.owner().parent() == null && added.owner() != scope.owner) {
      added.moveTo(scope.owner);
    }
    boolean asSupplied = added.member().instance() == element && fromFactoryMethod == null;
    if (asSupplied && added.placement().type().isAssignableFrom(realType)) {
      return added;
    }
    if (added.hasHeardNothing()) {
      ElementRegistration again = registration(new Scope(scope.kernel, added.owner()));
      again.keepChoicesOf(added.placement());
      return scope.kernel.lifecycle.roster().replace(added, again::add);
    }
    if (!asSupplied) {
      scope.kernel.internals.warn(
          realType.getName()
              + " added itself and joined the game before its container started, so neither its"
              + " proxy nor its factory method's @GameSystem applies. Leave adding it to the"
              + " container, or add it to the level's GameScope.");
    }
    return added;
  }

  private ElementRegistration registration(Scope scope) {
    ElementRegistration registration = new ElementRegistration(scope, element, realType);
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
