package io.gameloop.guice;

import com.google.inject.spi.ProvisionListener;
import io.gameloop.IGameElement;
import io.gameloop.engine.IGamePlugin;
import jakarta.inject.Provider;

/** Tells of each singleton element or plugin that an injector, or one below it, builds. */
record SingletonListener(Provider<LoopOwner> owner) implements ProvisionListener {
  @Override
  public <T> void onProvision(ProvisionInvocation<T> invocation) {
    Object instance = invocation.provision();
    if (instance instanceof IGameElement || instance instanceof IGamePlugin) {
      owner.get().missed().built(instance, invocation.getBinding());
    }
  }
}
