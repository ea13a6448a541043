package io.gameloop.benchmarks.containers;

import com.google.inject.Guice;
import com.google.inject.Module;
import com.google.inject.Stage;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.spring.GameLoopConfiguration;
import java.util.Arrays;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** Starts each container with the same 1,000 singletons, alone or with a started game. */
enum Container {
  GUICE(1_200),
  DAGGER(600),
  SPRING(2_000);

  /** Enough to load and link everything. The JIT goes on gaining for much longer. */
  final int warmUpMillis;

  Container(int warmUpMillis) {
    this.warmUpMillis = warmUpMillis;
  }

  /** Returns what closes it. */
  AutoCloseable start(boolean withGame) {
    return switch (this) {
      case GUICE -> guice(withGame);
      case DAGGER -> dagger(withGame);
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
