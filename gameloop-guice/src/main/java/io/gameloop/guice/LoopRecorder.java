package io.gameloop.guice;

import com.google.inject.Binder;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.spi.ProvisionListener;
import io.gameloop.runtime.GameLoop;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the loop that an injector builds. When the creation of an injector fails, Guice gives
 * no other access to the singletons that it had built by then.
 */
final class LoopRecorder implements Module, ProvisionListener {
  private static final Key<GameLoop> LOOP = Key.get(GameLoop.class);

  private volatile @Nullable GameLoop loop;

  @Override
  public void configure(Binder binder) {
    binder.bindListener(binding -> binding.getKey().equals(LOOP), this);
  }

  @Override
  public <T> void onProvision(ProvisionInvocation<T> invocation) {
    loop = (GameLoop) invocation.provision();
  }

  /** Closes the loop, if one was built. */
  void closeLoop() {
    GameLoop built = loop;
    if (built != null) {
      built.close();
    }
  }
}
