package io.gameloop.guice;

import com.google.inject.Binder;
import com.google.inject.Module;
import io.gameloop.IGameElement;
import io.gameloop.engine.IGamePlugin;
import jakarta.inject.Singleton;
import java.util.List;

/** Binds each of its classes as a singleton. */
record SystemsModule(List<Class<?>> types) implements Module {
  @Override
  public void configure(Binder parent) {
    Binder binder = parent.withSource("GameLoopModule.systems(...)");
    for (Class<?> type : types) {
      if (IGameElement.class.isAssignableFrom(type) || IGamePlugin.class.isAssignableFrom(type)) {
        binder.bind(type).in(Singleton.class);
      } else {
        binder.addError(
            "%s is neither an IGameElement nor an IGamePlugin, so the loop has nothing to call."
                + " Implement IGameTickable or another element interface, or bind it in a module of"
                + " your own.",
            type.getName());
      }
    }
  }
}
