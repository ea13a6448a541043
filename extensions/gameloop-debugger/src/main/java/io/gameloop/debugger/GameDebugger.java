package io.gameloop.debugger;

import static java.util.Objects.requireNonNull;

import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;

/**
 * A live web page that shows and controls a loop, or all rooms of a server.
 *
 * <pre>{@code
 * System.out.println("Debugger: " + GameDebugger.open(loop).address());
 * }</pre>
 *
 * <p>It listens on loopback alone, and its {@linkplain #address address} holds a random token.
 * Whoever has that address controls the game, so the debugger never logs it.
 *
 * <p>Its own threads serve the page, and do not keep the JVM alive. The loop never waits for a
 * browser, and what a button asks for runs on the loop thread. Any thread may call any method.
 */
public final class GameDebugger implements AutoCloseable {
  private static final Duration LONGEST_EXCHANGE = Duration.ofSeconds(10);

  private final Guard guard = new Guard();
  private final Loops loops;
  private final WebServer server;
  private final URI address;

  GameDebugger(Loops loops, int port, Duration longestExchange) {
    this.loops = loops;
    try {
      this.server = new WebServer(port, longestExchange, new Routes(guard, loops));
    } catch (RuntimeException failure) {
      loops.close();
      throw failure;
    }
    this.address = server.address().resolve(guard.root());
    TokenLogFilter.hide(guard.token());
  }

  /**
   * Opens the page of one loop, on any free port.
   *
   * @param loop the loop, in any state
   * @return the debugger, which is listening
   * @throws UncheckedIOException if it cannot listen
   */
  public static GameDebugger open(GameLoop loop) {
    return open(loop, 0);
  }

  /**
   * Opens the page of one loop. It stays open when the loop is destroyed, to show the last errors.
   *
   * @param loop the loop, in any state
   * @param port the port on loopback, or 0 for any free one
   * @return the debugger, which is listening
   * @throws IllegalArgumentException if the port is not from 0 to 65,535
   * @throws UncheckedIOException if it cannot listen, as when the port is taken
   */
  public static GameDebugger open(GameLoop loop, int port) {
    return new GameDebugger(Loops.of(requireNonNull(loop, "loop")), port, LONGEST_EXCHANGE);
  }

  /**
   * Opens a list of a server's rooms, present and future, on any free port.
   *
   * @param rooms the rooms
   * @return the debugger, which is listening
   * @throws UncheckedIOException if it cannot listen
   */
  public static GameDebugger open(GameRooms rooms) {
    return open(rooms, 0);
  }

  /**
   * Opens a list of a server's rooms, present and future, with a page for each.
   *
   * @param rooms the rooms
   * @param port the port on loopback, or 0 for any free one
   * @return the debugger, which is listening
   * @throws IllegalArgumentException if the port is not from 0 to 65,535
   * @throws UncheckedIOException if it cannot listen, as when the port is taken
   */
  public static GameDebugger open(GameRooms rooms, int port) {
    return new GameDebugger(Loops.of(requireNonNull(rooms, "rooms")), port, LONGEST_EXCHANGE);
  }

  /** {@return the address to open in a browser; it holds the token, so treat it as a password} */
  public URI address() {
    return address;
  }

  /**
   * Frees the port and stops watching. The game goes on as the page left it, paused or slowed. A
   * second call does nothing.
   */
  @Override
  public void close() {
    server.close();
    TokenLogFilter.forget(guard.token());
    loops.close();
  }
}
