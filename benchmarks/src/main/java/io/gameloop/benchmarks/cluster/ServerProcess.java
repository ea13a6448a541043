package io.gameloop.benchmarks.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;

/** The JVM of one {@link ArenaServer}, and what it has said of its rooms. */
final class ServerProcess implements AutoCloseable {
  /** When a frame ran, and how many the room had played by the time that it came or went. */
  record Frame(long millis, long framesPlayed) {}

  /** The rooms that play here, each with its first frame here. */
  final Map<String, Frame> playing = new ConcurrentHashMap<>();

  /** The rooms that have stopped here, each with its last frame. */
  final Map<String, Frame> stopped = new ConcurrentHashMap<>();

  final int port;

  private final Path log = Files.createTempFile("gameloop-node", ".txt");
  private final Process process;
  private final Writer input;
  private final BlockingQueue<Double> answers = new LinkedBlockingQueue<>();

  ServerProcess() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    process =
        new ProcessBuilder(
                java, "-XX:+UseG1GC", "-Xms512m", "-cp", classPath, ArenaServer.class.getName())
            .redirectError(log.toFile())
            .start();
    input = process.outputWriter(UTF_8);
    Thread reader = new Thread(() -> process.inputReader(UTF_8).lines().forEach(this::take));
    reader.setDaemon(true);
    reader.start();
  }

  private void take(String line) {
    String[] words = line.split(" ", -1);
    if (words[0].equals("answer")) {
      answers.add(Double.valueOf(words[1]));
    } else if (words[0].equals("first")) {
      playing.put(words[1], frameOf(words));
    } else if (words[0].equals("last")) {
      stopped.put(words[1], frameOf(words));
      playing.remove(words[1]);
    }
  }

  private static Frame frameOf(String[] words) {
    return new Frame(Long.parseLong(words[2]), Long.parseLong(words[3]));
  }

  ServerProcess ask(String line) throws IOException {
    input.append(line).append('\n').flush();
    return this;
  }

  double answer() throws IOException, InterruptedException {
    Double answer = answers.poll(90, SECONDS);
    if (answer == null) {
      throw new IOException("A server gave no answer, and logged:\n" + Files.readString(log));
    }
    return answer;
  }

  /** Ends the process with SIGKILL. */
  void kill() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  @Override
  public void close() throws IOException {
    kill();
    Files.delete(log);
  }
}
