package io.gameloop.examples.matchserver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.h2.tools.Server;
import org.springframework.core.env.StandardEnvironment;

/**
 * A cluster to try out: three match servers, each a process, which the console stops and starts.
 * They share an H2 database in this process's memory, where real nodes would share PostgreSQL.
 */
public final class ThreeNodes {
  private static final String HELP = "Type stop, kill or start and a node's number, as in: stop 2";

  private final Map<Integer, Process> nodes = new ConcurrentHashMap<>();
  private final List<Integer> ports = List.of(freePort(), freePort(), freePort());
  private final int firstWebPort =
      new StandardEnvironment().getProperty("server.port", Integer.class, 8080);
  private final String database;

  private ThreeNodes(String database) throws IOException {
    this.database = database;
  }

  public static void main(String[] args) throws Exception {
    System.setProperty("h2.bindAddress", "127.0.0.1");
    String name = "mem:matches;USER=nodes;PASSWORD=" + UUID.randomUUID();
    try (Connection first =
        DriverManager.getConnection("jdbc:h2:" + name + ";DB_CLOSE_ON_EXIT=FALSE")) {
      int port = Server.createTcpServer("-tcpPort", "0", "-tcpDaemon").start().getPort();
      new ThreeNodes("jdbc:h2:tcp://127.0.0.1:" + port + "/" + name).run();
    }
  }

  private void run() throws Exception {
    Runtime.getRuntime().addShutdownHook(new Thread(this::stopAll));
    start(1).join(); // It makes the tables, which in H2 only one process at a time may do.
    CompletableFuture.allOf(start(2), start(3)).join();
    System.out.println(HELP);
    BufferedReader console = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line; (line = console.readLine()) != null; ) {
      obey(line.strip());
    }
    for (Process node : nodes.values()) {
      node.waitFor(); // There is no console, so they run until a signal comes.
    }
  }

  private void obey(String line) throws Exception {
    if (!line.matches("(stop|kill|start) +[123]")) {
      System.out.println(HELP);
      return;
    }
    int number = line.charAt(line.length() - 1) - '0';
    Process node = requireNonNull(nodes.get(number));
    if (!line.startsWith("start")) {
      if (line.startsWith("kill")) {
        node.toHandle().destroyForcibly();
      } else {
        node.toHandle().destroy();
      }
      node.waitFor();
    } else if (node.isAlive()) {
      System.out.println("Node " + number + " is running already.");
    } else {
      start(number).join();
    }
  }

  /** The future completes when the node is ready, or has failed to start. */
  private CompletableFuture<Void> start(int number) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.add("-XX:TieredStopAtLevel=1"); // Three servers on one machine start sooner so.
    command.add("-Dlogging.level.io.gameloop.cluster.pekko=error"); // It warns of each lost socket.
    command.add("-Dserver.port=" + (firstWebPort == 0 ? 0 : firstWebPort + number - 1));
    command.add("-Ddebugger=" + System.getProperty("debugger", "false"));
    command.add("-Dgameloop.cluster.port=" + ports.get(number - 1));
    if (!nodes.isEmpty()) { // The first has nobody to ask, and founds the cluster.
      command.add(
          "-Dgameloop.cluster.seeds="
              + ports.stream().map(p -> "127.0.0.1:" + p).collect(joining(",")));
    }
    command.add(MatchServer.class.getName());
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // It holds a password, and others could read a command line.
    builder.environment().put("SPRING_DATASOURCE_URL", database);
    Process node = builder.start();
    nodes.put(number, node);
    CompletableFuture<Void> ready = new CompletableFuture<>();
    new Thread(() -> showLog(number, node, ready)).start();
    return ready;
  }

  private static void showLog(int number, Process node, CompletableFuture<Void> ready) {
    node.inputReader()
        .lines()
        .forEach(
            line -> {
              System.out.println("Node " + number + " | " + line);
              if (line.contains("Play at")) {
                ready.complete(null);
              }
            });
    System.out.println("Node " + number + " is down.");
    ready.complete(null);
  }

  private void stopAll() {
    nodes.values().forEach(node -> node.toHandle().destroy());
    nodes.values().forEach(node -> node.onExit().join());
  }

  static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
