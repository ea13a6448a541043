package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.gameloop.IGameManager;
import io.gameloop.Transition;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.ContextClosedEvent;

class RoomsTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  static class Match extends Witness {
    @Inject RoomSetup room;
    @Inject IGameManager game;
    @Inject ApplicationContext context;

    @Override
    public void onStartGame(Transition transition) {
      if (room.id().equals("cursed")) {
        throw new IllegalStateException("no map");
      }
    }

    @Override
    void note(String event) {
      journal.add(room.id() + " " + event);
    }
  }

  static class Server {
    @Bean
    LoopPool pool() {
      return new LoopPool(2);
    }

    @Bean
    GameRooms rooms(LoopPool pool, GameLoopConfig config, ApplicationContext context) {
      return new GameRooms(pool.hz(20), 100, config, GameContexts.rooms(context, Match.class));
    }
  }

  @Test
  void roomUnderAParentWithALoopInjectsItsOwn() {
    var server = contexts.game(Server.class);

    GameRoom room = server.getBean(GameRooms.class).open("a");

    assertThat(room.resolve(Match.class).game)
        .isSameAs(room.loop())
        .isNotSameAs(server.getBean(GameLoop.class));
  }

  @Test
  void roomInjectsItsOwnLoopWhateverItsParentsIsCalled() {
    var server =
        contexts.plain(
            context -> context.registerBean("main", GameLoop.class, () -> new GameLoop()),
            Server.class);

    GameRoom room = server.getBean(GameRooms.class).open("a");

    assertThat(room.resolve(Match.class).game).isSameAs(room.loop());
  }

  @Test
  void roomsContextClosesWithItsLoop() {
    GameRooms rooms = contexts.plain(context -> {}, Server.class).getBean(GameRooms.class);
    rooms.open("b");

    rooms.open("a").close();

    assertThat(contexts.journal.take()).containsExactly("a stop", "a destroy", "a disposed");
    assertThat(rooms.list()).extracting(GameRoom::id).containsExactly("b");
    assertThat(contexts.warnings).isEmpty();
  }

  @Test
  void roomThatFailsToStartIsClosedAndGivesItsCause() {
    GameRooms rooms = contexts.plain(context -> {}, Server.class).getBean(GameRooms.class);

    // The failure comes on a pool thread, before, during or after the end of the refresh.
    for (int attempt = 0; attempt < 20; attempt++) {
      assertThatThrownBy(() -> rooms.open("cursed")).hasRootCauseMessage("no map");
      assertThat(contexts.journal.take())
          .containsExactly("cursed stop", "cursed destroy", "cursed disposed");
    }
  }

  @Test
  void roomsEndBeforeTheirParentDestroysWhatTheyUse() {
    // Nothing tells Spring that the rooms use a bean that was defined after them.
    var server =
        contexts.plain(
            context ->
                context.addBeanFactoryPostProcessor(
                    beans -> context.registerBean(LifecycleTest.Database.class)),
            Server.class);
    GameRooms rooms = server.getBean(GameRooms.class);
    rooms.open("a");
    rooms.open("b");

    server.close();

    assertThat(contexts.journal.take())
        .hasSize(7)
        .contains("a stop", "b stop")
        .endsWith("Database disposed");
  }

  @Test
  void stuckRoomsCostAShutdownOneTimeoutAndEveryOtherRoomStopsBeforeIt() throws Exception {
    List<String> timeline = new CopyOnWriteArrayList<>();
    GameLoopConfig config =
        GameLoopConfig.defaults()
            .withCloseTimeout(Duration.ofSeconds(2))
            .withLogger((level, text, cause) -> timeline.add(text));
    var server = contexts.plain(context -> {});
    LoopPool pool = new LoopPool(2);
    GameRooms rooms =
        new GameRooms(pool.hz(100), 20, config, GameContexts.rooms(server, Match.class));
    CompletableFuture<Void> release = new CompletableFuture<>();
    CountDownLatch stuck = new CountDownLatch(2);
    for (int i = 0; i < 10; i++) {
      rooms.open("healthy " + i).loop().whenDestroyed().thenRun(() -> timeline.add("closed"));
    }
    for (GameRoom room : List.of(rooms.open("bad 1"), rooms.open("bad 2"))) {
      room.loop()
          .execute(
              () -> {
                stuck.countDown();
                release.join();
              });
    }
    stuck.await();

    try {
      server.close();
    } finally {
      release.complete(null);
      pool.close();
    }

    assertThat(timeline.stream().takeWhile(entry -> !entry.contains("stopped waiting")))
        .filteredOn("closed"::equals)
        .hasSize(10);
    assertThat(timeline).filteredOn(entry -> entry.contains("is stuck")).hasSize(1);
  }

  @Test
  void handMadeChildsGameEndsBeforeItsParentsAndItsContextStaysOpen() {
    var game = contexts.game(Witness.class);
    var child = contexts.child(game, GameLoopConfiguration.class, LevelsTest.Traps.class);
    contexts.journal.take();

    game.close();

    assertThat(contexts.journal.take())
        .containsExactly(
            "Traps stop", "Traps destroy", "Witness stop", "Witness destroy", "Witness disposed");
    assertThat(child.isActive()).isTrue();
  }

  @Test
  void noRoomOpensOnceItsParentIsClosing() {
    var server = contexts.plain(context -> {}, Server.class);
    GameRooms rooms = server.getBean(GameRooms.class);
    AtomicReference<Throwable> refusal = new AtomicReference<>();
    ContextListener.add(
        server,
        ContextClosedEvent.class,
        0,
        () -> refusal.set(catchThrowable(() -> rooms.open("late"))));

    server.close();

    assertThat(refusal.get()).hasStackTraceContaining("room late cannot start");
  }

  @Test
  void roomsOpenedFromManyThreadsAllEndWithTheirParent() {
    var server = contexts.plain(context -> {}, Server.class);
    GameRooms rooms = server.getBean(GameRooms.class);
    IntStream.range(0, 8)
        .mapToObj(
            id ->
                CompletableFuture.runAsync(
                    () -> rooms.open("r" + id), task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
    List<String> heardByThen = new ArrayList<>();
    ContextListener.add(
        server, ContextClosedEvent.class, 0, () -> heardByThen.addAll(contexts.journal.take()));

    server.close();

    assertThat(heardByThen).filteredOn(entry -> entry.endsWith("disposed")).hasSize(8);
  }
}
