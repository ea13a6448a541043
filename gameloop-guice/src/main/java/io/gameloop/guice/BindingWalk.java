package io.gameloop.guice;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.spi.ConstructorBinding;
import io.gameloop.IGameElement;
import io.gameloop.inject.Discovery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hands over the elements and plugins among one injector's own bindings. */
final class BindingWalk {
  private final Injector injector;
  private final Discovery found;
  private final MissedSingletons missed;
  private final Multibindings multibindings = new Multibindings();
  private final Map<Key<?>, Object> builtFromRecipe = new HashMap<>();
  private final PrivateBindings privateBindings = new PrivateBindings();

  BindingWalk(Injector injector, Discovery found, MissedSingletons missed) {
    this.injector = injector;
    this.found = found;
    this.missed = missed;
  }

  /** Returns the bindings that it walked. */
  Map<Key<?>, Binding<?>> run() {
    Map<Key<?>, Binding<?>> walked = Map.of();
    // Building a system can make just-in-time bindings, which may be systems too.
    for (var all = injector.getAllBindings();
        all.size() > walked.size();
        all = injector.getAllBindings()) {
      walk(all, walked);
      walked = all;
    }
    missed.startWatching(injector, found, privateBindings.warn(found));
    return walked;
  }

  /** Returns whether the key is that of an {@code OptionalBinder}'s default that is not used. */
  boolean isOverriddenDefault(Key<?> key) {
    return multibindings.isOverridden(key);
  }

  private void walk(Map<Key<?>, Binding<?>> all, Map<Key<?>, Binding<?>> walked) {
    List<Target> wanted = new ArrayList<>(all.size());
    for (Binding<?> binding : all.values()) {
      if (walked.containsKey(binding.getKey())) {
        continue;
      }
      Target target = Target.of(injector, binding);
      if (!(binding instanceof ConstructorBinding)) {
        multibindings.inspect(binding);
        privateBindings.inspect(target);
      }
      if (target.isWanted() && !target.isSingletonOf(injector.getParent())) {
        wanted.add(target);
      }
    }
    Uses uses = new Uses(injector, all.values(), wanted, multibindings);
    for (Target target : wanted) {
      if (uses.isOnlyAnOverriddenDefault(target) || multibindings.isSelected(target.key())) {
        continue;
      }
      if (target.isSingleton()) {
        if (!uses.isReachedByALink(target)) {
          handOver(target);
        }
      } else if (!uses.isOnlyARecipe(target)) {
        reportScope(target);
      }
    }
  }

  private void handOver(Target target) {
    Object instance = target.binding().getProvider().get();
    if (instance == null) {
      return;
    }
    missed.claim(instance);
    found.singleton(
        multibindings.nameOf(target), instance, target.realClassOf(instance), target.onMethod());
    if (target.chain().size() > 1 && !Multibindings.isQualified(target.key())) {
      Object twin = builtFromRecipe.putIfAbsent(target.end().getKey(), instance);
      if (twin != null && twin != instance && !multibindings.isMapEntry(target.key())) {
        reportTwins(target);
      }
    }
  }

  /** In Guice, {@code in(Singleton.class)} scopes the link and not the class it leads to. */
  private void reportTwins(Target target) {
    String problem = "is built once for each interface that is bound to it, so it ticks twice";
    if (target.isDeclaredSystem()) {
      found.refuse(target.type(), problem, target.remedyForScope());
    } else {
      found.warn(target.type().getName() + " " + problem + ". " + target.remedyForScope() + ".");
    }
  }

  private void reportScope(Target target) {
    found.notSingleton(
        multibindings.nameOf(target), target.type(), target.onMethod(), target.remedyForScope());
    boolean listedAsElement = target.key().getTypeLiteral().getRawType() == IGameElement.class;
    if (listedAsElement && !target.isDeclaredSystem()) {
      found.warn(
          target.type().getName()
              + " is bound as an IGameElement but is not a singleton, so it is not registered. "
              + target.remedyForScope()
              + ".");
    }
  }
}
