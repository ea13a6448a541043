package io.gameloop.guice;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.Stage;
import com.google.inject.util.Modules;
import io.gameloop.GameSystem;
import io.gameloop.IGameTickable;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;

/** Real injectors on a hand-driven loop, with systems that write down their ticks. */
abstract class InjectorFixture {
  final Journal journal = new Journal();
  final List<String> warnings = new CopyOnWriteArrayList<>();
  private final List<GameLoopStarter> starters = new ArrayList<>();

  static final class Journal {
    final List<Object> ticked = new CopyOnWriteArrayList<>();
  }

  interface Service {}

  interface OtherService {}

  static class Plain implements IGameTickable, Service, OtherService {
    private Journal journal;

    @Inject
    void writeTo(Journal journal) {
      this.journal = journal;
    }

    @Override
    public void tick(float deltaTime) {
      journal.ticked.add(this);
    }
  }

  @Singleton
  static class Scoped extends Plain {}

  @Singleton
  static class OtherScoped extends Plain {}

  @GameSystem
  static class Unscoped extends Plain {}

  static class NeedsScoped extends Plain {
    @Inject Scoped scoped;
  }

  static class NeedsUnscoped extends Plain {
    @Inject Provider<Unscoped> unscoped;
  }

  @AfterEach
  void closeStarters() {
    starters.forEach(GameLoopStarter::close);
  }

  Module environment() {
    GameLoopConfig config =
        GameLoopConfig.defaults().withLogger((level, message, cause) -> warnings.add(message));
    return binder -> {
      binder.bind(Journal.class).toInstance(journal);
      binder.bind(GameLoopConfig.class).toInstance(config);
      binder.bind(IUpdateAdapter.class).toInstance(IUpdateAdapter.MANUAL);
    };
  }

  Stage stage() {
    return Stage.DEVELOPMENT;
  }

  Injector game(Module... modules) {
    return Guice.createInjector(
        stage(), new GameLoopModule(), environment(), Modules.combine(modules));
  }

  Injector start(Injector injector) {
    GameLoopStarter starter = GameLoopModule.starter(injector);
    starters.add(0, starter);
    starter.start();
    return injector;
  }

  Injector started(Module... modules) {
    return start(game(modules));
  }

  /** Runs one frame and returns what ticked in it. */
  List<Object> frame(Injector injector) {
    journal.ticked.clear();
    injector.getInstance(GameLoop.class).step(1);
    return List.copyOf(journal.ticked);
  }

  Plain plain() {
    Plain plain = new Plain();
    plain.writeTo(journal);
    return plain;
  }
}
