package io.gameloop.save;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import dagger.Binds;
import dagger.BindsInstance;
import dagger.Component;
import dagger.multibindings.IntoSet;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameElement;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameStartedListener;
import io.gameloop.Transition;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.spring.GameLoopConfiguration;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** The same two systems by hand and under each real container. */
class ContainersTest {
  record Pay(int amount) {}

  @Singleton
  static final class Bank
      implements IGameSaveable<Long>, IGameCommandHandler<Pay>, IGameStartedListener {
    private long balance;

    @Inject
    Bank() {}

    @Override
    public void onStartGame(Transition transition) {
      transition.scope().sendEvery(ofMillis(70), new Pay(3));
    }

    @Override
    public Class<Pay> getCommandType() {
      return Pay.class;
    }

    @Override
    public void handle(Pay pay) {
      balance = 31 * balance + pay.amount();
    }

    @Override
    public String getSaveKey() {
      return "bank";
    }

    @Override
    public Class<Long> getSaveType() {
      return Long.class;
    }

    @Override
    public Long save() {
      return balance;
    }

    @Override
    public void restore(Long state) {
      balance = state;
    }
  }

  @Singleton
  static final class Interest implements IGameFixedTickable {
    private final Bank bank;

    @Inject
    Interest(Bank bank) {
      this.bank = bank;
    }

    @Override
    public void fixedTick(float step) {
      bank.balance++;
    }
  }

  @Singleton
  @Component(modules = {io.gameloop.dagger.GameLoopModule.class, Systems.class})
  interface Graph extends GameLoopComponent {
    @Component.Factory
    interface Factory {
      Graph create(@BindsInstance IUpdateAdapter adapter);
    }
  }

  @dagger.Module
  interface Systems {
    @Binds
    @IntoSet
    IGameElement bank(Bank system);

    @Binds
    @IntoSet
    IGameElement interest(Interest system);
  }

  record Game(GameSaves saves, Runnable closer) implements AutoCloseable {
    Game(GameLoopStarter starter) {
      this(GameSaves.of(starter.start().loop()), starter::close);
    }

    void play(int frames) {
      for (int i = 0; i < frames; i++) {
        saves.loop().send(new Pay(i));
        saves.loop().frame(11_000_000);
      }
    }

    /** Returns the saveables and the timers. */
    String state() {
      String json = Games.json(saves);
      return json.substring(0, json.indexOf("\"clocks\""));
    }

    @Override
    public void close() {
      closer.run();
    }
  }

  enum Wiring {
    BY_HAND,
    GUICE,
    DAGGER,
    SPRING;

    Game open() {
      return switch (this) {
        case BY_HAND -> {
          GameLoop loop = new GameLoop();
          Bank bank = new Bank();
          loop.add(bank);
          loop.add(new Interest(bank));
          loop.startAsync().join();
          yield new Game(GameSaves.of(loop), loop::close);
        }
        case GUICE ->
            new Game(
                GameLoopModule.starter(
                    Guice.createInjector(
                        new GameLoopModule(),
                        GameLoopModule.systems(Bank.class, Interest.class),
                        binder ->
                            binder.bind(IUpdateAdapter.class).toInstance(IUpdateAdapter.MANUAL))));
        case DAGGER ->
            new Game(DaggerContainersTest_Graph.factory().create(IUpdateAdapter.MANUAL).starter());
        case SPRING -> {
          var context = new AnnotationConfigApplicationContext();
          context.register(GameLoopConfiguration.class, Bank.class, Interest.class);
          context.registerBean(IUpdateAdapter.class, () -> IUpdateAdapter.MANUAL);
          context.refresh();
          yield new Game(GameSaves.of(context.getBean(GameLoop.class)), context::close);
        }
      };
    }
  }

  @ParameterizedTest
  @EnumSource(Wiring.class)
  void saveAndRecordingMadeUnderOneOpenUnderEach(Wiring maker, @TempDir Path directory)
      throws IOException {
    Path file = directory.resolve("recording");
    byte[] halfway;
    String end;
    try (Game game = maker.open();
        GameRecorder recorder = GameRecorder.start(game.saves(), file, 1)) {
      game.play(20);
      halfway = game.saves().save().join().toBytes();
      game.play(20);
      end = game.state();
    }

    for (Wiring other : Wiring.values()) {
      try (Game restored = other.open();
          Game replayed = other.open()) {
        restored.saves().restore(GameSave.fromBytes(halfway)).join();
        restored.play(20);
        assertThat(restored.state()).contains("\"bank\"", "\"Pay\"").isEqualTo(end);
        assertThat(GameReplay.read(file).play(replayed.saves())).isEmpty();
        assertThat(replayed.state()).isEqualTo(end);
      }
    }
    assertThat(SaveCheck.run(() -> maker.open().saves(), 10, 20)).isEmpty();
  }

  @Test
  void restoreThatFailsFailsAContainersStartWithASaveException() {
    GameSave broken;
    try (Game game = Wiring.BY_HAND.open()) {
      broken = Games.parse(Games.json(game.saves()).replace("\"state\": 0", "\"state\": \"rich\""));
    }
    try (GameLoopStarter starter =
        DaggerContainersTest_Graph.factory().create(IUpdateAdapter.MANUAL).starter()) {
      GameSaves.of(starter.loop()).restore(broken);

      assertThatThrownBy(starter::start)
          .isInstanceOf(SaveException.class)
          .hasMessageContaining("\"bank\"");
    }
  }
}
