package io.gameloop.examples.matchserver;

import static io.gameloop.examples.matchserver.Chromium.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ThreeNodesTest {
  @SuppressWarnings("JdkObsolete") // One thread writes it while another reads.
  private final StringBuffer log = new StringBuffer();

  /** Waits for a line of the log, and returns the pattern's group. */
  private String await(String pattern) {
    eventually(() -> assertThat(log).containsPattern(pattern));
    Matcher line = Pattern.compile(pattern).matcher(log.toString());
    assertThat(line.find()).isTrue();
    return line.group(1);
  }

  private Player joinThrough(int node) {
    String address = await("Node " + node + " .* Play at http(\\S+)");
    return new Player(URI.create("ws" + address + "matches/lobby/play"));
  }

  @Test
  @Timeout(240)
  void playersOnOtherNodesPlayOnWhenTheirMatchsNodeIsStopped() throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            "-Dserver.port=0",
            ThreeNodes.class.getName());
    command.environment().put("JDK_JAVA_OPTIONS", "-XX:+UseSerialGC");
    command.environment().put("GAMELOOP_CLUSTER_FAILURETIMEOUT", "30s");
    Process launcher = command.redirectErrorStream(true).start();
    new Thread(() -> launcher.inputReader().lines().forEach(line -> log.append(line + "\n")))
        .start();
    try (Player ann = joinThrough(1);
        Player bob = joinThrough(2);
        Player cat = joinThrough(3)) {
      ann.until(message -> message.state().players().size() == 3);
      int owner = Integer.parseInt(await("Node (\\d) .* Match lobby runs"));

      launcher.getOutputStream().write(("stop " + owner + "\n").getBytes(UTF_8));
      launcher.getOutputStream().flush();
      await("Node (" + owner + ") is down");

      Player survivor = List.of(ann, bob, cat).get(owner % 3);
      assertThat(survivor.collectCoin().score()).isPositive();
      assertThat(survivor.next().state().players()).hasSize(2);
    } finally {
      List<ProcessHandle> nodes = launcher.children().toList();
      launcher.toHandle().destroy();
      launcher.waitFor(90, SECONDS);
      nodes.forEach(ProcessHandle::destroyForcibly);
      System.out.println(log);
    }
  }
}
