package io.gameloop.benchmarks.cluster;

import static io.gameloop.benchmarks.run.Checks.expectBetween;
import static java.lang.Long.MAX_VALUE;
import static java.util.Objects.requireNonNull;

import io.gameloop.benchmarks.cluster.ServerProcess.Frame;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Runs 1,000 rooms on three servers, which are a cluster or stand alone. */
public final class ClusterProbe implements Probe {
  static final String DATABASE = "GAMELOOP_POSTGRES_URL";
  static final String ALONE = "alone";
  static final String CLUSTER = "cluster";

  private static final int SERVERS = 3;

  private final List<ServerProcess> started = new ArrayList<>();

  /** Oldest first. */
  private final List<ServerProcess> running = new ArrayList<>();

  @Override
  public void measure(String variant, Effort effort, Figures figures) throws Exception {
    try {
      if (variant.equals(ALONE)) {
        measureAlone(effort, figures);
      } else {
        measureCluster(effort, figures);
      }
    } finally {
      for (ServerProcess server : started) {
        server.close();
      }
    }
  }

  private void measureAlone(Effort effort, Figures figures) throws Exception {
    int each = effort.size(1_000) / SERVERS;
    for (int i = 0; i < SERVERS; i++) {
      start().ask("open " + each).answer();
    }
    Thread.sleep(effort.scale(8_000));
    figures.put("rooms held", roomsHeld(0, cores(effort), each));
  }

  private void measureCluster(Effort effort, Figures figures) throws Exception {
    int rooms = effort.size(1_000);
    String url = emptySchema();
    for (int i = 0; i < SERVERS; i++) {
      join(url);
    }
    Thread.sleep(effort.scale(3_000));
    double idle = cores(effort);
    running.get(0).ask("open " + rooms).answer();
    awaitEvenSpread(rooms);

    String send = "send " + Math.max(100, effort.scale(8_000)) + " " + rooms;
    running.get(1).ask(send).answer();
    figures.put("remote less local", running.get(1).ask(send).answer());
    Thread.sleep(effort.scale(10_000));
    figures.put("rooms held", roomsHeld(idle, cores(effort), (double) rooms / SERVERS));

    measureDrain(rooms, figures);
    join(url);
    awaitEvenSpread(rooms);
    measureCrash(rooms, figures);
  }

  /** The oldest node is the worst to lose, since it also runs Pekko's shard coordinator. */
  private void measureDrain(int rooms, Figures figures) throws Exception {
    ServerProcess oldest = running.remove(0);
    Set<String> moving = Set.copyOf(oldest.playing.keySet());
    oldest.ask("drain 0").answer();
    oldest.kill();
    await("all rooms play after a drain", () -> playing().size() == rooms);

    Map<String, Frame> playing = playing();
    Samples freezes = new Samples();
    for (String id : moving) {
      Frame last = requireNonNull(oldest.stopped.get(id));
      Frame first = requireNonNull(playing.get(id));
      expectBetween("The frames of " + id, first.framesPlayed(), last.framesPlayed(), MAX_VALUE);
      freezes.add((first.millis() - last.millis()) * 1e6);
    }
    figures.put("freeze p50", freezes.median());
    figures.put("freeze p99", freezes.percentile(99));
  }

  private void measureCrash(int rooms, Figures figures) throws InterruptedException {
    ServerProcess oldest = running.remove(0);
    long killedAt = System.currentTimeMillis();
    oldest.kill();
    await("all rooms play after a crash", () -> playing().size() == rooms);
    figures.put("recovery", (System.currentTimeMillis() - killedAt) * 1e6);
  }

  /** Returns the rooms that would keep two cores busy, at the CPU time that each has taken. */
  private static double roomsHeld(double idleCores, double busyCores, double rooms) {
    return (2 - idleCores) * rooms / Math.max(1e-3, busyCores - idleCores);
  }

  /** Returns the cores that a server uses, on average. */
  private double cores(Effort effort) throws IOException, InterruptedException {
    for (ServerProcess server : running) {
      server.ask("cores " + effort.scale(4_000));
    }
    double sum = 0;
    for (ServerProcess server : running) {
      sum += server.answer();
    }
    return sum / running.size();
  }

  private ServerProcess start() throws IOException {
    ServerProcess server = new ServerProcess();
    started.add(server);
    running.add(server);
    return server;
  }

  private void join(String url) throws IOException, InterruptedException {
    String seeds =
        running.stream().map(seed -> " 127.0.0.1:" + seed.port).collect(Collectors.joining());
    ServerProcess server = start();
    server.ask("join " + server.port + " " + url + seeds).answer();
  }

  private Map<String, Frame> playing() {
    Map<String, Frame> playing = new HashMap<>();
    running.forEach(server -> playing.putAll(server.playing));
    return playing;
  }

  /** Waits until every server has a fair share, and no room has moved for a second. */
  private void awaitEvenSpread(int rooms) throws InterruptedException {
    await(
        "the rooms have spread",
        () -> {
          Map<String, Frame> playing = playing();
          long settled = System.currentTimeMillis() - 1_000;
          return playing.size() == rooms
              && playing.values().stream().allMatch(first -> first.millis() < settled)
              && running.stream().allMatch(server -> server.playing.size() >= rooms / 5);
        });
  }

  private static void await(String what, BooleanSupplier condition) throws InterruptedException {
    for (int polls = 0; !condition.getAsBoolean(); polls++) {
      if (polls == 1_200) {
        throw new IllegalStateException("Waited a minute in vain until " + what);
      }
      Thread.sleep(50);
    }
  }

  private static String emptySchema() throws Exception {
    String url = System.getenv(DATABASE);
    try (Connection connection = DriverManager.getConnection(url);
        Statement sql = connection.createStatement()) {
      sql.execute("DROP SCHEMA IF EXISTS gameloop_bench CASCADE; CREATE SCHEMA gameloop_bench");
    }
    return url + "&currentSchema=gameloop_bench";
  }
}
