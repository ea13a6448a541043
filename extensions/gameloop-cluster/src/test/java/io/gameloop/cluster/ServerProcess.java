package io.gameloop.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** One JVM of a {@link LedgerServer}, and all that it has printed. Its log goes to a file. */
final class ServerProcess {
  static final int EVICTED = 3;

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Path LOGS = Path.of("target", "node-logs");

  record Status(int members, int rooms, boolean storeReachable, long oldestCheckpointMillis) {}

  final String name;

  /** Whether it was killed or evicted, in which case its last commands may be lost with it. */
  boolean crashed;

  private final Process process;
  private final Thread reader;
  private final Writer questions;
  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
  private final Map<String, Long> handled = new ConcurrentHashMap<>();
  private final Queue<String> lines = new ConcurrentLinkedQueue<>();

  ServerProcess(String name, Map<String, Object> properties) throws IOException {
    this.name = name;
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m"));
    command.addAll(List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dname=" + name));
    properties.forEach((key, value) -> command.add("-D" + key + "=" + value));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.add(LedgerServer.class.getName());
    Path log = Files.createDirectories(LOGS).resolve(name + ".log");
    process = new ProcessBuilder(command).redirectError(log.toFile()).start();
    questions = process.outputWriter(UTF_8);
    reader = new Thread(() -> process.inputReader(UTF_8).lines().forEach(this::take), name);
    reader.start();
  }

  private void take(String line) {
    String[] words = line.split(" ", -1);
    switch (words[0]) {
      case "answer" -> answers.add(line.substring(line.indexOf(' ')));
      case "handled" -> handled.merge(words[1], Long.parseLong(words[2]), Math::max);
      default -> lines.add(line);
    }
  }

  /** Returns what follows some words, in each line that it has printed and that has them first. */
  List<String> printed(String start) {
    return lines.stream()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()).strip())
        .toList();
  }

  /** Returns the number of its latest command that a room has said it handled. */
  long handledBy(String room) {
    return handled.getOrDefault(room, 0L);
  }

  void awaitJoin() {
    Await.until(
        name + " has joined",
        () -> {
          assertThat(process.isAlive()).as("%s runs; see %s", name, LOGS).isTrue();
          return !printed("joined").isEmpty();
        });
  }

  Status status() throws IOException, InterruptedException {
    return ask("status", Status.class);
  }

  Ledger.State read(String room) throws IOException, InterruptedException {
    return ask(room, Ledger.State.class);
  }

  private <T> T ask(String question, Class<T> type) throws IOException, InterruptedException {
    questions.append(question).append('\n').flush();
    String answer = answers.poll(Await.PATIENCE.toSeconds(), SECONDS);
    assertThat(answer).as("the answer of %s to %s; see %s", name, question, LOGS).isNotNull();
    return JSON.readValue(answer, type);
  }

  void signal(String signal) throws IOException, InterruptedException {
    String kill = "kill -" + signal + " " + process.pid();
    assertThat(new ProcessBuilder("sh", "-c", kill).start().waitFor()).isZero();
  }

  int awaitExit() throws InterruptedException {
    assertThat(process.waitFor(Await.PATIENCE.toSeconds(), SECONDS)).as(name + " exits").isTrue();
    reader.join();
    return process.exitValue();
  }

  void destroy() {
    process.toHandle().destroyForcibly();
  }
}
