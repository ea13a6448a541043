package io.gameloop.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.zaxxer.hikari.HikariDataSource;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameRooms;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A server of {@link Ledger} rooms, which {@link ServerProcess} starts and listens to. It sends
 * numbered commands to every busy room for as long as it lives, and prints what becomes of them.
 */
final class LedgerServer {
  /** The ids would do harm wherever they were taken for more than text. */
  static final List<String> BUSY = ids("busy';--/../ü#");

  /** Nobody calls these rooms or listens to them, once they are open. */
  static final List<String> QUIET = ids("quiet-");

  static final List<String> ALL = Stream.concat(BUSY.stream(), QUIET.stream()).toList();

  private static final ObjectMapper JSON = new ObjectMapper();

  private LedgerServer() {}

  private static List<String> ids(String prefix) {
    return IntStream.range(0, 12).mapToObj(i -> prefix + i).toList();
  }

  public static void main(String[] args) throws IOException {
    String name = System.getProperty("name");
    boolean newer = Boolean.getBoolean("newer");
    HikariDataSource source = new HikariDataSource();
    source.setJdbcUrl(System.getProperty("database"));
    GameRooms rooms =
        new GameRooms(
            new LoopPool(1).hz(20),
            100,
            setup ->
                newer
                    ? NewerLedger.newerRoom(setup, name, System.out::println)
                    : Ledger.room(setup, name, System.out::println));

    RoomCluster cluster = RoomCluster.join(config(newer), rooms, RoomStore.jdbc(source));
    Runtime.getRuntime().addShutdownHook(new Thread(cluster::close));
    cluster
        .whenTerminated()
        .whenComplete(
            (done, failure) -> {
              if (failure != null) {
                System.out.println("evicted " + rooms.size());
                System.exit(ServerProcess.EVICTED);
              }
            });

    if (Boolean.getBoolean("opens")) {
      ALL.forEach(id -> cluster.room(id).open().join());
    }
    BUSY.forEach(id -> listen(cluster.room(id)));
    sendForever(cluster, name, newer);
    System.out.println("joined");
    answerQuestions(cluster);
  }

  private static ClusterConfig config(boolean newer) {
    String host = System.getProperty("host");
    ClusterConfig config =
        ClusterConfig.defaults()
            .withAddress(host, Integer.getInteger("proxy"))
            .withSeeds(System.getProperty("seeds").split(",", -1))
            .withCheckpointInterval(Duration.ofMillis(500))
            .withMessages(Ledger.News.class)
            .withPekkoSettings(
                """
                pekko.remote.artery.bind.port = %d
                pekko.remote.artery.advanced.tcp.outbound-client-hostname = "%s"
                """
                    .formatted(Integer.getInteger("port"), host));
    return newer
        ? config.withMessages(NewerLedger.SignedAppend.class).withSaveFormat(NewerLedger.FORMAT)
        : config.withMessages(Ledger.Order.class);
  }

  private static void listen(RoomRef room) {
    AtomicInteger last = new AtomicInteger();
    room.subscribe(
        Ledger.Appended.class,
        event -> {
          if (last.getAndSet(event.generation()) != event.generation()) {
            System.out.println("heard " + room.id() + " " + event.generation());
          }
        });
  }

  private static void sendForever(RoomCluster cluster, String name, boolean newer) {
    AtomicLong numbers = new AtomicLong();
    Runnable round =
        () -> {
          long number = numbers.incrementAndGet();
          Object command =
              newer
                  ? new NewerLedger.SignedAppend(name, number, 7)
                  : new Ledger.Append(name, number);
          for (String id : BUSY) {
            cluster
                .room(id)
                .send(command)
                .whenComplete(
                    (done, failure) ->
                        System.out.println(
                            failure == null
                                ? "handled " + id + " " + number
                                : "failed " + id + " " + number + " " + failure.getMessage()));
          }
        };
    Executors.newSingleThreadScheduledExecutor()
        .scheduleWithFixedDelay(round, 0, 100, MILLISECONDS);
  }

  /** The input ends with the test's JVM, so no server outlives that. */
  private static void answerQuestions(RoomCluster cluster) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      NodeStatus node = cluster.status();
      Object answer =
          line.equals("status")
              ? new ServerProcess.Status(
                  node.members(),
                  node.rooms(),
                  node.storeReachable(),
                  node.oldestCheckpointAge().toMillis())
              : cluster.room(line).read(Ledger.KEY, Ledger.State.class).join();
      System.out.println("answer " + JSON.writeValueAsString(answer));
    }
    Runtime.getRuntime().halt(1);
  }
}
