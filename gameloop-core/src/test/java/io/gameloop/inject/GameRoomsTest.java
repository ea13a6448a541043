package io.gameloop.inject;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopError;
import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Subscription;
import io.gameloop.Transition;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameRoomsTest {
  private final GameLoopConfig config =
      GameLoopConfig.defaults().withLogger((level, message, cause) -> {}).withThrowOnErrors(true);
  private final List<String> built = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Void> work = new CompletableFuture<>();
  private final RuntimeException boom = new IllegalStateException("boom");
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final LoopPool pool = new LoopPool(1);
  private volatile Function<RoomSetup, GameLoopStarter> factory = setup -> room(setup, new Match());
  private final GameRooms rooms =
      new GameRooms(pool.hz(500), 3, config, setup -> factory.apply(setup));

  @AfterEach
  void shutDown() {
    work.complete(null);
    rooms.close();
    pool.close();
    threads.shutdown();
  }

  @Test
  void opensFindsAndListsRoomsById() {
    GameRoom b = rooms.open("b");
    GameRoom a = rooms.openAsync("a").join();

    assertThat(rooms.list()).containsExactly(a, b);
    assertThat(rooms.find("b")).contains(b);
    assertThat(rooms.find("c")).isEmpty();
    assertThat(a.loop().getState()).isEqualTo(GameState.PLAY);
    assertThat(a.loop().getConfig().getName()).isEqualTo("a");
    assertThat(a.resolve(Match.class)).isNotSameAs(b.resolve(Match.class));
    assertThatThrownBy(() -> a.resolve(String.class))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll("\"a\"", "String");
  }

  @Test
  void aWatcherHearsOfEachRoomOnceAndOfNewOnesBeforeTheyStart() {
    List<String> heard = new CopyOnWriteArrayList<>();
    rooms.open("gone").close();
    rooms.open("old");
    rooms.watch(room -> fail());

    Subscription watch = rooms.watch(room -> heard.add(room.id() + " " + room.loop().getState()));
    rooms.open("new");
    watch.close();
    rooms.open("unheard");

    assertThat(heard).containsExactly("old PLAY", "new OFF");
    assertThat(rooms.list()).hasSize(3);
  }

  @Test
  void aTakenIdIsRefusedAndItsRoomUntouched() {
    GameRoom first = rooms.open("a");

    assertThatThrownBy(() -> rooms.open("a")).hasMessageContaining("\"a\" already exists");
    assertThat(rooms.openAsync("a")).isCompletedExceptionally();
    assertThat(rooms.findOrOpen("a")).isSameAs(first);
    assertThat(built).containsExactly("a");
  }

  @Test
  void pastTheMaximumARoomIsRefusedUntilOneCloses() {
    List.of("a", "b", "c").forEach(rooms::open);

    assertThatThrownBy(() -> rooms.open("d"))
        .isInstanceOfSatisfying(
            RoomLimitException.class, refusal -> assertThat(refusal.getMaxRooms()).isEqualTo(3))
        .hasMessageContainingAll("\"d\"", "3");
    assertThatThrownBy(rooms.openAsync("d")::join).hasCauseInstanceOf(RoomLimitException.class);
    assertThat(rooms.findOrOpen("a").id()).isEqualTo("a");
    assertThat(rooms.close("b")).isTrue();
    assertThat(rooms.close("b")).isFalse();

    assertThat(rooms.open("d").id()).isEqualTo("d");
    assertThat(built).containsExactly("a", "b", "c", "d");
  }

  @Test
  void aRoomThatIsStillStartingCountsButIsNotFound() {
    factory = setup -> room(setup, (IGameInitListener) transition -> transition.waitFor(work));

    CompletableFuture<GameRoom> opening = rooms.openAsync("a");
    assertThat(rooms.size()).isEqualTo(1);
    assertThat(rooms.list()).isEmpty();
    work.complete(null);

    assertThat(opening.join()).isSameAs(rooms.find("a").orElseThrow());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void cancellingOrTimingOutGivesUpARoomWhoseInitHangs(boolean timeOut) {
    CompletableFuture<GameLoop> initializing = hangInInit();
    CompletableFuture<GameRoom> opening = rooms.openAsync("a");
    GameLoop loop = initializing.join();

    assertThat(timeOut ? opening.completeExceptionally(boom) : opening.cancel(true)).isTrue();

    assertThat(loop.whenDestroyed()).succeedsWithin(30, SECONDS);
    assertThat(rooms.size()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptGivesUpARoomWhoseInitHangs(boolean findFirst) {
    CompletableFuture<GameLoop> initializing = hangInInit();
    Thread caller = Thread.currentThread();
    initializing.thenRun(caller::interrupt);

    assertThatThrownBy(() -> (findFirst ? rooms.findOrOpen("a") : rooms.open("a")).id())
        .isInstanceOf(GameLoopException.class)
        .hasCauseInstanceOf(InterruptedException.class);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(initializing.join().whenDestroyed()).succeedsWithin(30, SECONDS);
    assertThat(rooms.size()).isZero();
  }

  @Test
  void aRoomIsKeptWhileAnotherCallerStillWaitsForIt() {
    CompletableFuture<GameLoop> initializing = hangInInit();
    CompletableFuture<GameRoom> opening = rooms.openAsync("a");
    initializing.join();

    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> rooms.findOrOpen("a")).hasCauseInstanceOf(InterruptedException.class);
    assertThat(Thread.interrupted()).isTrue();
    work.complete(null);

    assertThat(opening.join()).isSameAs(rooms.find("a").orElseThrow());
  }

  @Test
  void aRoomThatIsGivenUpWhileItBlocksItsThreadLosesItsIdAtTheCloseTimeout() {
    CompletableFuture<Void> blocking = new CompletableFuture<>();
    IGameInitListener blockTheFirst =
        transition -> {
          if (blocking.complete(null)) {
            work.join();
          }
        };
    GameLoopConfig impatient = config.withCloseTimeout(Duration.ofMillis(50));
    try (GameRooms one =
        new GameRooms(FixedRateAdapter.hz(500), 1, impatient, s -> room(s, blockTheFirst))) {
      CompletableFuture<GameRoom> opening = one.openAsync("a");
      blocking.join();
      opening.cancel(true);

      GameRoom second = one.findOrOpen("a");

      assertThat(one.list()).containsExactly(second);
      assertThat(built).containsExactly("a", "a");
    }
  }

  private CompletableFuture<GameLoop> hangInInit() {
    CompletableFuture<GameLoop> initializing = new CompletableFuture<>();
    IGameInitListener hang =
        transition -> {
          transition.waitFor(work.copy());
          initializing.complete(GameLoop.active().map(GameLoop.class::cast).orElseThrow());
        };
    factory = setup -> room(setup, hang);
    return initializing;
  }

  @Test
  void threadsThatAskTogetherGetOneRoom() throws Exception {
    Set<GameRoom> found = ConcurrentHashMap.newKeySet();
    List<Callable<Boolean>> askers =
        IntStream.range(0, 8)
            .<Callable<Boolean>>mapToObj(i -> () -> found.add(rooms.findOrOpen("a")))
            .toList();

    for (Future<Boolean> asked : threads.invokeAll(askers)) {
      asked.get();
    }

    assertThat(found).hasSize(1);
    assertThat(built).containsExactly("a");
  }

  @Test
  void findOrOpenReplacesARoomThatIsClosing() throws Exception {
    factory = setup -> room(setup, (IGameStoppedListener) transition -> transition.waitFor(work));
    GameRoom old = rooms.open("a");
    old.closeAsync();
    assertThat(rooms.find("a")).isEmpty();

    Future<GameRoom> next = threads.submit(() -> rooms.findOrOpen("a"));
    work.complete(null);

    assertThat(next.get()).isNotSameAs(old);
  }

  @Test
  void aFailingFactoryOrStartFreesTheId() {
    factory =
        setup -> {
          throw boom;
        };
    assertThatThrownBy(() -> rooms.open("a")).hasMessageContaining("\"a\"").hasCause(boom);
    factory = setup -> room(setup, (IGameInitListener) transition -> fail());
    assertThatThrownBy(() -> rooms.open("a")).isInstanceOf(GameLoopException.class).hasCause(boom);

    assertThat(rooms.size()).isZero();
  }

  @Test
  void aRoomWhoseLoopDiesLeavesAndItsNeighbourOnTheThreadPlaysOn() {
    GameRoom doomed = rooms.open("doomed");
    GameRoom sound = rooms.open("sound");

    doomed.loop().add((IGameTickable) deltaTime -> fail());
    assertThatThrownBy(doomed.loop().whenDestroyed()::join).hasCause(boom);

    assertThat(rooms.size()).isEqualTo(1);
    assertThat(sound.loop().call(sound.loop()::getState).join()).isEqualTo(GameState.PLAY);
  }

  @Test
  void aRoomMayCloseItselfAndOpenAnotherFromItsOwnCallback() {
    GameRoom room = rooms.open("a");

    assertThatThrownBy(room.loop().call(() -> rooms.open("b"))::join)
        .hasMessageContaining("openAsync");
    GameRoom next = room.loop().call(() -> rooms.openAsync("b")).join().join();
    room.loop().execute(() -> rooms.close("a"));
    room.loop().whenDestroyed().join();

    assertThat(rooms.list()).containsExactly(next);
  }

  @Test
  void allRoomsStopTogetherAndNoneOpensAfterwards() throws InterruptedException {
    CountDownLatch stopping = new CountDownLatch(3);
    IGameStoppedListener saving =
        transition -> {
          stopping.countDown();
          transition.waitFor(work);
        };
    factory = setup -> room(setup, saving);
    List.of("a", "b", "c").forEach(rooms::open);

    CompletableFuture<Void> closed = rooms.closeAsync();
    assertThat(stopping.await(30, SECONDS)).isTrue();
    assertThat(closed).isNotDone();
    work.complete(null);
    closed.join();

    assertThat(rooms.size()).isZero();
    assertThatIllegalStateException().isThrownBy(() -> rooms.open("d"));
  }

  @Test
  void aRoomThatIsBeingBuiltAtShutdownIsClosedToo() {
    CompletableFuture<Void> building = new CompletableFuture<>();
    factory =
        setup -> {
          building.complete(null);
          work.join();
          return room(setup, new Match());
        };
    Future<GameRoom> opening = threads.submit(() -> rooms.open("a"));
    building.join();

    CompletableFuture<Void> closed = rooms.closeAsync();
    work.complete(null);
    closed.join();

    assertThatThrownBy(opening::get).hasCauseInstanceOf(GameLoopException.class);
    assertThat(rooms.size()).isZero();
  }

  @Test
  void closeGivesUpOnceOnAStuckThreadAndNotOnceForEachRoom() {
    List<String> log = new CopyOnWriteArrayList<>();
    GameLoopConfig impatient =
        config
            .withCloseTimeout(Duration.ofMillis(50))
            .withLogger((level, message, cause) -> log.add(message));
    GameRooms stuck = new GameRooms(FixedRateAdapter.hz(500), 3, impatient, factory);
    for (String id : List.of("a", "b", "c")) {
      stuck.open(id).loop().execute(work::join);
    }

    stuck.close();

    assertThat(log).filteredOn(message -> message.contains("stuck")).hasSize(1);
    work.complete(null);
    stuck.closeAsync().join();
  }

  @Test
  void aContainerThatIsNoRoomIsRefusedWithTheRemedy() {
    GameRoom first = rooms.open("first");

    factory = setup -> first.starter();
    assertThatThrownBy(() -> rooms.open("a")).hasMessageContaining("a parent with no loop");
    factory =
        setup ->
            GameLoopStarter.joining(GameLoopStarter.openLevelScope(first.loop(), "a"), found -> {});
    assertThatThrownBy(() -> rooms.open("a")).hasMessageContaining("joins a loop");
    factory = setup -> GameLoopStarter.owning(new GameLoop(), null, found -> {});
    assertThatThrownBy(() -> rooms.open("a")).hasMessageContaining("RoomSetup.adapter()");
    factory = setup -> rooms.findOrOpen(setup.id()).starter();
    assertThatThrownBy(() -> rooms.open("a")).hasMessageContaining("asks for itself");

    assertThat(rooms.list()).containsExactly(first);
    assertThat(rooms.size()).isEqualTo(1);
  }

  @Test
  void aClosedRoomLeavesNothingBehind() {
    WeakReference<GameLoop> loop = new WeakReference<>(rooms.open("a").loop());
    rooms.close("a");
    rooms.open("b");

    for (int i = 0; i < 50 && loop.get() != null; i++) {
      System.gc();
    }

    assertThat(loop.get()).isNull();
  }

  @Test
  void badArgumentsAreRefusedWithTheirValue() {
    assertThatIllegalArgumentException().isThrownBy(() -> rooms.open(" "));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new GameRooms(IUpdateAdapter.MANUAL, 0, factory))
        .withMessageContaining("maxRooms");
  }

  private GameLoopStarter room(RoomSetup setup, Object system) {
    built.add(setup.id());
    return GameLoopStarter.owning(
        new GameLoop(setup.config()), setup.adapter(), found -> found.singleton("", system));
  }

  private void fail() {
    throw boom;
  }

  private static final class Match implements IGameInitListener {
    @Override
    public void onInit(Transition transition) {}
  }

  @Test
  void findOrOpenIsRefusedInsideACallback() {
    GameRoom room = rooms.open("a");
    assertThatThrownBy(room.loop().call(() -> rooms.findOrOpen("a"))::join)
        .hasMessageContaining("findOrOpen");
    assertThat(rooms.getMaxRooms()).isEqualTo(3);
  }

  @Test
  void aWatcherThatFailsIsReportedToTheRoom() {
    GameRoom room = rooms.open("a");
    CompletableFuture<GameLoopError> reported = new CompletableFuture<>();
    room.loop().onError(reported::complete);
    rooms.watch(watched -> fail());
    assertThat(reported.join().cause()).isSameAs(boom);
    assertThat(room).hasToString("GameRoom[a]");
  }

  @Test
  void aContainerThatIsRefusedAsARoomIsClosed() {
    GameLoop unhosted = new GameLoop();
    factory = setup -> GameLoopStarter.owning(unhosted, null, found -> {});
    assertThatThrownBy(() -> rooms.open("a")).isInstanceOf(GameLoopException.class);
    assertThat(unhosted.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void roomsAreListedByIdWhateverTheirHashes() {
    List.of("q", "b", "Z").forEach(rooms::open);
    assertThat(rooms.list()).extracting(GameRoom::id).containsExactly("Z", "b", "q");
  }

  @Test
  void closeReturnsOnlyOnceARoomThatWasBeingBuiltHasClosed() {
    CompletableFuture<GameLoop> building = new CompletableFuture<>();
    Thread closer = Thread.currentThread();
    factory =
        setup -> {
          assertThat(setup).hasToString("RoomSetup \"late\"");
          GameLoopStarter starter = room(setup, new Match());
          building.complete((GameLoop) starter.registry());
          while (!rooms.isClosed() || closer.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
          }
          return starter;
        };
    threads.execute(() -> rooms.openAsync("late"));
    GameLoop loop = building.join();
    rooms.close();
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void findOrOpenGivesUpOnARoomThatIsStuckClosing() {
    CompletableFuture<Void> stuck = new CompletableFuture<>();
    IGameStoppedListener blocking =
        transition -> {
          stuck.complete(null);
          work.join();
        };
    GameLoopConfig impatient = config.withCloseTimeout(Duration.ZERO);
    GameRooms few = new GameRooms(pool.hz(500), 1, impatient, setup -> room(setup, blocking));
    few.open("a").closeAsync();
    stuck.join();
    assertThatThrownBy(() -> few.findOrOpen("a")).hasMessageContaining("\"a\" is stuck closing");
  }

  @Test
  void levelThatIsRefusedAsARoomIsClosed() {
    try (GameLoop parent = new GameLoop()) {
      GameScope level = GameLoopStarter.openLevelScope(parent, "a");
      factory = setup -> GameLoopStarter.joining(level, found -> {});
      assertThatThrownBy(() -> rooms.open("a")).hasMessageContaining("joins a loop");
      assertThat(level.isClosed()).isTrue();
    }
  }
}
