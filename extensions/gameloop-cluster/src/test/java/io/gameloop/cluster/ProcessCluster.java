package io.gameloop.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Three {@link ServerProcess}es on PostgreSQL. One that restarts keeps its address. */
final class ProcessCluster implements AutoCloseable {
  static final int SIZE = 3;

  private record Machine(InetAddress host, int port, int proxy) {
    String address() {
      return host.getHostAddress() + ":" + proxy;
    }
  }

  final Postgres postgres = new Postgres();
  final Network network = new Network();

  /** Every process so far, oldest first. */
  final List<ServerProcess> started = new ArrayList<>();

  /** The processes that should be members now, by machine. */
  final Map<Integer, ServerProcess> running = new TreeMap<>();

  private final List<Machine> machines = new ArrayList<>();

  ProcessCluster() throws IOException, SQLException {
    for (int i = 0; i < SIZE; i++) {
      InetAddress host = InetAddress.getByName("127.0.0." + (11 + i));
      try (ServerSocket free = new ServerSocket(0, 1, host)) {
        int port = free.getLocalPort();
        machines.add(new Machine(host, port, network.expose(host, port)));
      }
    }
  }

  InetAddress hostOf(int machine) {
    return machines.get(machine).host();
  }

  /** Returns the machine of the oldest member, which also runs Pekko's shard coordinator. */
  int oldest() {
    ServerProcess first = started.stream().filter(running::containsValue).findFirst().orElseThrow();
    return running.keySet().stream().filter(i -> running.get(i) == first).findAny().orElseThrow();
  }

  /** Starts a process, and waits until it is a member. The very first opens the rooms. */
  void start(int machine, boolean newerRelease) throws IOException {
    Machine where = machines.get(machine);
    Map<String, Object> properties = new HashMap<>();
    properties.put("database", postgres.url);
    properties.put("host", where.host().getHostAddress());
    properties.put("port", where.port());
    properties.put("proxy", where.proxy());
    // The founder would otherwise wait for the other seeds first.
    List<Machine> seeds = started.isEmpty() ? List.of(where) : machines;
    properties.put("seeds", seeds.stream().map(Machine::address).collect(Collectors.joining(",")));
    properties.put("opens", started.isEmpty());
    properties.put("newer", newerRelease);
    ServerProcess process = new ServerProcess("node-" + started.size(), properties);
    started.add(process);
    running.put(machine, process);
    process.awaitJoin();
  }

  /** Waits until the running processes are the only members, and each runs some of all rooms. */
  void awaitRooms() {
    Await.until(
        "all rooms run on the " + running.size() + " nodes",
        () -> {
          int rooms = 0;
          for (ServerProcess process : running.values()) {
            ServerProcess.Status status = process.status();
            if (status.members() != running.size() || status.rooms() < 3) {
              return false;
            }
            rooms += status.rooms();
          }
          return rooms == LedgerServer.ALL.size();
        });
  }

  /** Waits until every busy room has handled some more commands of every running process. */
  void awaitCommands() {
    for (ServerProcess process : running.values()) {
      long latest = LedgerServer.BUSY.stream().mapToLong(process::handledBy).max().orElseThrow();
      Await.until(
          "the commands of " + process.name + " are handled",
          () -> LedgerServer.BUSY.stream().allMatch(room -> process.handledBy(room) > latest));
    }
  }

  @Override
  public void close() throws IOException {
    started.forEach(ServerProcess::destroy);
    network.close();
  }
}
