package io.gameloop.examples.tickserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Injector;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.testkit.TestLoop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives the server by hand, with a disk that works only when told to. */
class ServerTest {
  private static final int COUNTDOWN_TICKS = 5;

  @TempDir Path directory;

  private final Queue<Runnable> disk = new ConcurrentLinkedQueue<>();
  private final List<String> heard = new CopyOnWriteArrayList<>();
  private GameLoopStarter server;
  private TestLoop game;

  @BeforeEach
  void start() {
    Injector injector =
        Guice.createInjector(
            new ServerModule(new Saves(directory, disk::add), heard::add),
            binder -> binder.bind(IUpdateAdapter.class).toInstance(IUpdateAdapter.MANUAL));
    server = GameLoopModule.starter(injector).start();
    game = TestLoop.driving(server.loop());
  }

  @AfterEach
  void stop() {
    CompletableFuture<Void> closed = server.closeAsync();
    server.loop().step(COUNTDOWN_TICKS + 1);
    finishDiskWork();
    closed.join();
    game.close();
  }

  @Test
  void aTickLasts600Milliseconds() {
    join("ann");
    send("ann walk 100");

    game.advance(Duration.ofSeconds(6));

    assertThat(heard).last().isEqualTo("[ann] tile 10, ore 1, gold 0");
  }

  @Test
  void aPlayerWalksThenMinesThenHearsOfItInOneTick() {
    join("ann");

    tick("ann walk 2");
    tick();

    assertThat(heard).containsExactly("[ann] tile 1, ore 0, gold 0", "[ann] tile 2, ore 1, gold 0");
  }

  @Test
  void ticksGoOnForOthersDuringASlowLoad() {
    join("ann");

    tick("bob join", "ann walk 1", "bob walk 1");

    assertThat(heard).containsExactly("[bob] You are not online.", "[ann] tile 1, ore 0, gold 0");
  }

  @Test
  void aLateLoadDoesNotReachAPlayerWhoHasLeft() {
    tick("ann join", "ann leave");

    finishDiskWork();
    tick();

    assertThat(heard).containsExactly("[ann] Goodbye.");
  }

  @Test
  void theDialogueWaitsForAValidChoice() throws IOException {
    Files.writeString(directory.resolve("ann.txt"), "0 3 1");
    join("ann");

    tick("ann talk");
    game.advanceFrames(10);
    assertThat(heard).singleElement().asString().contains("1) Sell");

    tick("ann choose 7");
    assertThat(heard).hasSize(2).last().asString().contains("1) Sell");

    tick("ann choose 1");
    assertThat(heard).endsWith("[ann] Merchant: A pleasure.", "[ann] tile 0, ore 0, gold 16");
  }

  @Test
  void scriptsRunInThePlayersOrderWhoeverAnswersFirst() {
    join("bob");
    join("ann");
    tick("bob talk", "ann talk");
    heard.clear();

    tick("bob choose 2", "ann choose 2");

    assertThat(heard)
        .containsExactly("[ann] Merchant: Another time.", "[bob] Merchant: Another time.");
  }

  @Test
  void theWorldTicksOnDuringTheCountdown() {
    join("ann");

    server.closeAsync();
    tick("ann walk 100");
    server.loop().step(COUNTDOWN_TICKS - 1);
    finishDiskWork();

    assertThat(heard)
        .containsSubsequence(
            "[ann] The server closes in 3 s.",
            "[ann] tile 1, ore 0, gold 0",
            "[ann] The server closes in 2 s.",
            "[ann] The server closes in 1 s.",
            "[ann] tile 5, ore 1, gold 0",
            "[ann] Goodbye.");
    assertThat(directory.resolve("ann.txt")).hasContent("5 1 0");
  }

  @Test
  void theCountdownEndsWhenTheLastPlayerLeaves() {
    join("ann");
    CompletableFuture<Void> closed = server.closeAsync();

    tick("ann leave");
    finishDiskWork();
    server.loop().drain();

    assertThat(closed).isCompleted();
  }

  @Test
  void leavingEndsTheDialogue() {
    join("ann");
    tick("ann talk");
    assertThat(server.loop().getScheduledCount()).isOne();

    tick("ann leave");

    assertThat(server.loop().getScheduledCount()).isZero();
  }

  @Test
  void aPlayerWhoComesStraightBackHasLostNothing() {
    join("ann");
    tick("ann walk 1");

    tick("ann leave", "ann join");
    finishDiskWork();
    tick();

    assertThat(heard).last().isEqualTo("[ann] tile 1, ore 0, gold 0");
  }

  @Test
  void shutdownWaitsForTheSave() {
    join("ann");
    tick("ann walk 1");

    CompletableFuture<Void> closed = server.closeAsync();
    server.loop().step(COUNTDOWN_TICKS + 1);
    assertThat(heard).endsWith("[ann] Goodbye.");
    assertThat(closed).isNotDone();

    finishDiskWork();
    closed.join();
    assertThat(directory.resolve("ann.txt")).hasContent("1 0 0");
  }

  @Test
  void aDamagedSaveIsNamedAndLeftAsItIs() throws IOException {
    Path save = Files.writeString(directory.resolve("ann.txt"), "1 two 3");

    tick("ann join");
    finishDiskWork();
    tick();
    finishDiskWork();

    assertThat(heard.get(0)).contains("could not be read", "ann.txt");
    assertThat(save).hasContent("1 two 3");
  }

  @Test
  void aFailedSaveSaysWhatWasNotSaved() throws IOException {
    join("ann");
    Files.createDirectory(directory.resolve("ann.txt.new"));

    tick("ann leave");
    finishDiskWork();

    assertThat(heard).last().asString().contains("Could not save tile 0, ore 0, gold 0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "ann", "ann walk", "ann walk 99999999999", "../ann join", "ann fly"})
  void aMalformedRequestIsAnsweredWithTheUsage(String line) {
    assertThatThrownBy(() -> Request.parse(line)).hasMessageContaining(Request.USAGE);
  }

  private void join(String name) {
    tick(name + " join");
    finishDiskWork();
    tick();
    heard.clear();
  }

  private void tick(String... requests) {
    Stream.of(requests).forEach(this::send);
    game.advanceFrames(1);
  }

  private void send(String request) {
    assertThat(server.loop().send(Request.parse(request))).isTrue();
  }

  private void finishDiskWork() {
    while (!disk.isEmpty()) {
      disk.remove().run();
    }
  }
}
