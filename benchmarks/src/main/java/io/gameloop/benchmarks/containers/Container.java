package io.gameloop.benchmarks.containers;

import com.google.inject.Guice;
import com.google.inject.Module;
import com.google.inject.Stage;
import io.gameloop.IGameElement;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.spring.GameLoopConfiguration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** Starts each container with the same 1,000 singletons, alone or with a started game. */
enum Container {
  GUICE(8_000),
  DAGGER(6_000),
  /** Its "game" is the least that any loop must do: put the systems in order, and start each. */
  DAGGER_BY_HAND(4_000),
  SPRING(12_000);

  /** Enough on two cores for most of the speed-up. Spring goes on gaining for half a minute. */
  final int warmUpMillis;

  Container(int warmUpMillis) {
    this.warmUpMillis = warmUpMillis;
  }

  /** Returns what closes it. */
  AutoCloseable start(boolean withGame) {
    return switch (this) {
      case GUICE -> guice(withGame);
      case DAGGER -> dagger(withGame);
      case DAGGER_BY_HAND -> withGame ? daggerByHand() : dagger(false);
      case SPRING -> spring(withGame);
    };
  }

  private static AutoCloseable guice(boolean withGame) {
    Module systems = binder -> Arrays.stream(InjectedSystems.CLASSES).forEach(binder::bind);
    if (!withGame) {
      Guice.createInjector(Stage.PRODUCTION, systems);
      return () -> {};
    }
    Module manual = binder -> binder.bind(IUpdateAdapter.class).toInstance(IUpdateAdapter.MANUAL);
    return GameLoopModule.starter(
            Guice.createInjector(Stage.PRODUCTION, systems, new GameLoopModule(), manual))
        .start();
  }

  private static AutoCloseable dagger(boolean withGame) {
    if (!withGame) {
      DaggerBareComponent.create().systems();
      return () -> {};
    }
    return DaggerGameComponent.factory().create(IUpdateAdapter.MANUAL).starter().start();
  }

  private static AutoCloseable daggerByHand() {
    List<IGameElement> systems = new ArrayList<>(DaggerBareComponent.create().systems());
    systems.sort(Comparator.comparing(system -> system.getClass().getName()));
    systems.forEach(system -> ((InjectedSystem) system).start());
    return () -> {};
  }

  private static AutoCloseable spring(boolean withGame) {
    AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
    context.register(InjectedSystems.CLASSES);
    if (withGame) {
      context.register(GameLoopConfiguration.class);
      context.registerBean(IUpdateAdapter.class, () -> IUpdateAdapter.MANUAL);
    }
    context.refresh();
    return context;
  }
}
