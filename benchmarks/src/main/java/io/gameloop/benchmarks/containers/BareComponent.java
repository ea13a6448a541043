package io.gameloop.benchmarks.containers;

import dagger.Component;
import io.gameloop.IGameElement;
import jakarta.inject.Singleton;
import java.util.Set;

@Singleton
@Component(modules = InjectedSystems.Bindings.class)
interface BareComponent {
  Set<IGameElement> systems();
}
