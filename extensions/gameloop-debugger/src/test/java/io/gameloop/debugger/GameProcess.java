package io.gameloop.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.nio.file.Path;

/** A game with a debugger in a JVM of its own. */
final class GameProcess implements AutoCloseable {
  private final Process process;

  GameProcess(String classPath) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    process =
        new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, Game.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
  }

  /** Waits for the game to print its debugger's address. Call it once. */
  String address() throws IOException {
    String address = process.inputReader(UTF_8).readLine();
    assertThat(address).startsWith("http://127.0.0.1:");
    return address;
  }

  void signal(String name) throws IOException, InterruptedException {
    Process kill = new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start();
    assertThat(kill.waitFor()).isZero();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  static final class Game {
    private Game() {}

    public static void main(String[] args) throws IOException {
      try (GameLoop loop = new GameLoop()) {
        loop.setUpdateAdapter(FixedRateAdapter.hz(60));
        loop.startAsync().join();
        System.out.println(GameDebugger.open(loop).address());
        System.in.readAllBytes(); // Ends with the test's JVM, at the latest.
      }
    }
  }
}
