package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dagger.Binds;
import dagger.BindsInstance;
import dagger.Component;
import dagger.Module;
import dagger.multibindings.IntoSet;
import io.gameloop.IGameElement;
import io.gameloop.cluster.InjectedLedger.Lobby;
import io.gameloop.cluster.Ledger.Append;
import io.gameloop.cluster.Ledger.Appended;
import io.gameloop.dagger.ForRoom;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.dagger.GameRoomModule;
import io.gameloop.dagger.RoomScoped;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.spring.GameContexts;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

class ContainersTest {
  private final List<String> log = new CopyOnWriteArrayList<>();

  @TempDir Path directory;

  @RoomScoped
  @Component(modules = {GameRoomModule.class, Systems.class})
  interface Room extends GameLoopComponent {
    @Component.Factory
    interface Factory {
      Room create(@BindsInstance RoomSetup setup, @BindsInstance Lobby lobby);
    }
  }

  @Module
  interface Systems {
    @Binds
    @IntoSet
    @ForRoom
    @RoomScoped
    IGameElement ledger(InjectedLedger system);
  }

  @Test
  void oneRoomGoesFromEachContainerToTheNext() {
    try (LoopPool pool = new LoopPool(1);
        var spring = new AnnotationConfigApplicationContext()) {
      Injector guice =
          Guice.createInjector(binder -> binder.bind(Lobby.class).toInstance(lobby("guice")));
      spring.registerBean(Lobby.class, () -> lobby("spring"));
      spring.refresh();

      play(
          1,
          GameLoopModule.rooms(
              guice, pool.hz(50), 10, GameLoopModule.systems(InjectedLedger.class)));
      play(
          2,
          new GameRooms(
              pool.hz(50),
              10,
              setup ->
                  DaggerContainersTest_Room.factory().create(setup, lobby("dagger")).starter()));
      Ledger.State last =
          play(3, new GameRooms(pool.hz(50), 10, GameContexts.rooms(spring, InjectedLedger.class)));

      assertThat(last.nodes()).containsExactly("guice", "dagger", "spring");
      assertThat(last.entries().get("x")).containsExactly(1L, 2L, 3L);
      assertThat(last.movesHeard()).isEqualTo(2);
      assertThat(log).hasSize(5);
      assertThat(log.get(1)).isEqualTo(log.get(0).replace("stopped", "restored"));
      assertThat(log.get(3)).isEqualTo(log.get(2).replace("stopped", "restored"));
    }
  }

  private Lobby lobby(String node) {
    return new Lobby(node, log::add);
  }

  private Ledger.State play(int turn, GameRooms rooms) {
    ClusterConfig config = LocalNode.CONFIG;
    try (rooms;
        RoomCluster cluster = RoomCluster.join(config, rooms, RoomStore.embedded(directory))) {
      RoomRef room = cluster.room("final");
      CompletableFuture<Appended> heard = new CompletableFuture<>();
      room.open().join();
      room.subscribe(Appended.class, heard::complete);
      room.send(new Append("x", turn)).join();

      Await.until("the event is heard", heard::isDone);
      assertThat(heard.join()).isEqualTo(new Appended("x", turn, turn));
      return room.read(Ledger.KEY, Ledger.State.class).join();
    }
  }
}
