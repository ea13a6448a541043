package io.gameloop.guice;

import com.google.inject.spi.ProvisionListener;
import io.gameloop.IGameElement;
import io.gameloop.engine.IGamePlugin;
import jakarta.inject.Provider;
import org.jspecify.annotations.Nullable;

/** Tells of each singleton element or plugin that an injector, or one below it, builds. */
final class SingletonListener implements ProvisionListener {
  private final Provider<LoopOwner> owner;
  private volatile @Nullable MissedSingletons missed;

  SingletonListener(Provider<LoopOwner> owner) {
    this.owner = owner;
  }

  @Override
  public <T> void onProvision(ProvisionInvocation<T> invocation) {
    Object instance = invocation.provision();
    if (instance instanceof IGameElement || instance instanceof IGamePlugin) {
      if (missed == null) {
        missed = owner.get().missed();
      }
      missed.built(instance, invocation.getBinding());
    }
  }
}
