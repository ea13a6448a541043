package io.gameloop.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import io.gameloop.IGameLoopLogger.Level;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.function.Executable;

/** What a container's module supplies to the suite, and what the rules share. */
@TestInstance(TestInstance.Lifecycle.PER_METHOD)
abstract class ContainerFixture<C> {
  final Journal journal = new Journal();
  final List<String> warnings = new CopyOnWriteArrayList<>();
  final GameLoopConfig config =
      GameLoopConfig.defaults()
          .withLogger(
              (level, message, cause) -> {
                if (level == Level.WARNING) {
                  warnings.add(message);
                }
              });
  final Blueprint byHand = Blueprint.EMPTY.withConfig(config).withAdapter(IUpdateAdapter.MANUAL);
  final Blueprint threaded = byHand.withAdapter(null);
  final Probe alpha = new Probe.Alpha("alpha", journal);
  final Probe beta = new Probe.Beta("beta", journal);

  private final Deque<C> built = new ArrayDeque<>();

  /**
   * Builds a root container that owns a loop. This method, like those that build levels and rooms,
   * may also start the container.
   *
   * @param blueprint what to bind
   * @return the container
   */
  protected abstract C game(Blueprint blueprint);

  /**
   * Builds a child container that joins its parent's loop.
   *
   * @param parent a container that {@link #game} returned
   * @param within the scope of a scene to join the loop in, or null. If it is not null, this method
   *     runs on the loop thread and must not wait for the start.
   * @param blueprint what to bind, with no config and no adapter
   * @return the container
   */
  protected abstract C level(C parent, @Nullable GameScope within, Blueprint blueprint);

  /**
   * Builds a container with no loop, to be the parent of rooms. The suite never closes it.
   *
   * @param blueprint what to bind, with no config and no adapter
   * @return the container
   */
  protected abstract C lobby(Blueprint blueprint);

  /**
   * Builds a child container that owns a loop.
   *
   * @param lobby a container that {@link #lobby} returned
   * @param setup the loop's config and adapter
   * @param blueprint what else to bind
   * @return the container
   */
  protected abstract C room(C lobby, RoomSetup setup, Blueprint blueprint);

  /**
   * Gets the starter of a game, a level or a room.
   *
   * @param container the container
   * @return the same starter at every call
   */
  protected abstract GameLoopStarter starter(C container);

  /**
   * Asks the container for one of the loop's types, {@code SceneManager}, {@code GameScope} or
   * {@code Executor}.
   *
   * @param <T> the type
   * @param container the container
   * @param type the type
   * @return the object that the container would inject, or empty if it has no such binding
   */
  protected abstract <T> Optional<T> find(C container, Class<T> type);

  /**
   * Closes a container in the way that its users would. This method may be called for a container
   * that is already closed.
   *
   * @param container a game, a level or a room
   */
  protected void close(C container) {
    starter(container).close();
  }

  /**
   * Builds a root container as {@link #game} does, with one more singleton. That singleton comes
   * from a factory method annotated {@code @GameSystem(states = GameState.PAUSE, subStates =
   * "Map")}.
   *
   * @param blueprint what else to bind
   * @param system the object that the factory method must return
   * @return the container, or empty if it reads no annotations on factory methods; empty by default
   */
  protected Optional<C> gameWithFactoryMethod(Blueprint blueprint, IGameElement system) {
    return Optional.empty();
  }

  /** {@return whether bindings have names at run time; true by default} */
  protected boolean hasBindingNames() {
    return true;
  }

  /** {@return whether bindings that are not singletons are known at run time; true by default} */
  protected boolean seesNonSingletons() {
    return true;
  }

  /**
   * {@return whether the container can be asked for a service by name and type; true by default}
   */
  protected boolean resolvesServices() {
    return true;
  }

  /**
   * {@return whether closing the container closes its {@code AutoCloseable} singletons; false by
   * default}
   */
  protected boolean closesSingletons() {
    return false;
  }

  @AfterEach
  final void closeWhatWasBuilt() {
    while (!built.isEmpty()) {
      close(built.pop());
    }
  }

  final C started(C container) {
    built.push(container);
    starter(container).start();
    return container;
  }

  final GameLoop loopOf(C container) {
    return get(container, GameLoop.class);
  }

  final <T> T get(C container, Class<T> type) {
    return find(container, type)
        .orElseThrow(() -> new AssertionError("The container binds no " + type.getName()));
  }

  /** Runs one frame by hand, and asserts who ticked in it, in order. */
  final void assertNextFrameTicks(GameLoop loop, String... names) {
    journal.clear();
    loop.step(1);
    assertEquals(Stream.of(names).map(name -> name + ".tick").toList(), journal.of("tick"));
  }

  /** Runs one frame by hand, and asserts who was rendered in it, in order. */
  final void assertNextFrameRenders(GameLoop loop, String... names) {
    journal.clear();
    loop.step(1);
    assertEquals(Stream.of(names).map(name -> name + ".render").toList(), journal.of("render"));
  }

  /** A container may wrap the failure, so this looks through the chain of causes. */
  static void assertFailsSaying(Executable start, String... words) {
    List<Throwable> causes = causesOf(start);
    assertTrue(
        causes.stream()
            .filter(GameLoopException.class::isInstance)
            .map(cause -> String.valueOf(cause.getMessage()))
            .anyMatch(message -> Stream.of(words).allMatch(message::contains)),
        () -> "Expected a GameLoopException that says " + List.of(words) + ", but got " + causes);
  }

  static void assertFailsWith(Throwable expected, Executable start) {
    List<Throwable> causes = causesOf(start);
    assertTrue(causes.contains(expected), () -> "Expected " + expected + " among " + causes);
  }

  static void assertEnds(Thread thread) throws InterruptedException {
    TimeUnit.SECONDS.timedJoin(thread, Journal.PATIENCE_SECONDS);
    assertFalse(thread.isAlive(), () -> thread + " was left behind");
  }

  static void fail(RuntimeException failure) {
    throw failure;
  }

  private static List<Throwable> causesOf(Executable start) {
    Throwable thrown = assertThrows(RuntimeException.class, start);
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).toList();
  }
}
