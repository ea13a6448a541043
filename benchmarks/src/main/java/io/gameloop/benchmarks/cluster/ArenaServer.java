package io.gameloop.benchmarks.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import io.gameloop.benchmarks.run.CpuUsage;
import io.gameloop.benchmarks.run.Samples;
import io.gameloop.cluster.ClusterConfig;
import io.gameloop.cluster.RoomCluster;
import io.gameloop.cluster.RoomStore;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameRooms;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One server of {@link Arena} rooms. It answers each line of its input with one number. */
final class ArenaServer {
  private final GameRooms rooms =
      new GameRooms(new LoopPool(2).hz(20), 2_000, Arena.CONFIG, Arena::room);
  private @Nullable RoomCluster cluster;

  private ArenaServer() {}

  public static void main(String[] args) {
    try {
      ArenaServer server = new ArenaServer();
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        System.out.println("answer " + server.answer(line.split(" ", -1)));
      }
    } catch (Exception e) {
      System.getLogger("ArenaServer").log(System.Logger.Level.ERROR, "The server failed", e);
    }
    Runtime.getRuntime().halt(1); // No server outlives the probe that feeds it.
  }

  private double answer(String[] words) throws InterruptedException {
    int number = Integer.parseInt(words[1]);
    switch (words[0]) {
      case "join" -> join(number, words[2], Arrays.copyOfRange(words, 3, words.length));
      case "open" -> open(number);
      case "drain" -> requireNonNull(cluster).drain().join();
      case "cores" -> {
        return CpuUsage.cores(number);
      }
      case "send" -> {
        return remoteLessLocal(number, Integer.parseInt(words[2]));
      }
      default -> throw new IllegalArgumentException(words[0]);
    }
    return 0;
  }

  private void join(int port, String url, String[] seeds) {
    HikariDataSource source = new HikariDataSource();
    source.setJdbcUrl(url);
    ClusterConfig config =
        ClusterConfig.defaults()
            .withAddress("127.0.0.1", port)
            .withSeeds(seeds)
            .withMessages(Arena.Move.class);
    cluster = RoomCluster.join(config, rooms, RoomStore.jdbc(source));
  }

  private void open(int count) {
    RoomCluster node = cluster;
    IntStream.range(0, count)
        .mapToObj(i -> node == null ? rooms.openAsync(id(i)) : node.room(id(i)).open())
        .toList()
        .forEach(CompletableFuture::join);
  }

  /**
   * Sends commands to random rooms, about one each millisecond and so at every point of a frame.
   * Returns the median nanoseconds until one is handled on another node, less that on this one.
   */
  private double remoteLessLocal(int commands, int roomCount) {
    Random random = new Random(1);
    List<CompletableFuture<Long>> local = new ArrayList<>();
    List<CompletableFuture<Long>> remote = new ArrayList<>();
    for (int i = 0; i < commands; i++) {
      String id = id(random.nextInt(roomCount));
      List<CompletableFuture<Long>> kind = rooms.find(id).isPresent() ? local : remote;
      long start = System.nanoTime();
      kind.add(
          requireNonNull(cluster)
              .room(id)
              .send(new Arena.Move(i % 8))
              .thenApply(handled -> System.nanoTime() - start));
      LockSupport.parkNanos(random.nextInt(2_000_000));
    }
    return median(remote) - median(local);
  }

  private static double median(List<CompletableFuture<Long>> times) {
    Samples samples = new Samples();
    times.forEach(time -> samples.add(time.join().doubleValue()));
    return samples.median();
  }

  private static String id(int number) {
    return "room-" + number;
  }
}
