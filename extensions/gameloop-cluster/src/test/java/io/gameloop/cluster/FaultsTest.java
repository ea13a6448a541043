package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * Puts one cluster of three processes through one fault after another, while each process sends
 * numbered commands to the rooms. The whole {@link History} is checked after each.
 */
@Postgres.Required
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs signals, and several loopback addresses.")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(300)
class FaultsTest {
  private static final long OUTAGE_MILLIS = 20_000;

  private ProcessCluster cluster;
  private History history;
  private boolean newerRelease;

  private interface Fault {
    void strike(int machine) throws Exception;
  }

  @BeforeAll
  void startThreeNodes() throws Exception {
    cluster = new ProcessCluster();
    history = new History(cluster);
    for (int machine = 0; machine < ProcessCluster.SIZE; machine++) {
      cluster.start(machine, false);
    }
    checkHistory();
  }

  @AfterEach
  void checkHistory() throws Exception {
    cluster.awaitRooms();
    history.check();
  }

  @AfterAll
  void stopAll() throws Exception {
    cluster.close();
  }

  @Test
  @Order(1)
  void theRoomsOfAKilledNodeComeBackWithOrWithoutTraffic() throws Exception {
    kill(cluster.oldest());
  }

  @Test
  @Order(2)
  void aNodeThatWakesFromAStallTakesNothingBackAndExits() throws Exception {
    stall(0);
  }

  @Test
  @Order(3)
  void aNodeThatIsCutOffFromTheOthersGivesUpItsRooms() throws Exception {
    cut(cluster.oldest());
  }

  @Test
  @Order(4)
  void roomsPlayOnWhileTheDatabaseIsStopped() throws Exception {
    stopDatabase(0);
  }

  @Test
  @Order(5)
  void aRollingRestartToANewerReleaseLosesNoFrameAndNoCommand() throws Exception {
    newerRelease = true;
    for (int restarts = 0; restarts < ProcessCluster.SIZE; restarts++) {
      restart(cluster.oldest());
      checkHistory();
    }

    for (String room : LedgerServer.ALL) {
      int migrations = cluster.running.get(0).read(room).movesHeard() / NewerLedger.MIGRATED;
      assertThat(migrations).as("the migrations of " + room).isOne();
    }
  }

  /** The long form, which the profile {@code soak} asks for. */
  @TestFactory
  @Order(6)
  Stream<DynamicTest> randomFaults() {
    Random random = new Random(Long.getLong("cluster.seed", 1));
    List<String> names = List.of("kill", "stall", "cut", "restart", "stop the database");
    List<Fault> faults =
        List.of(this::kill, this::stall, this::cut, this::restart, this::stopDatabase);
    return Stream.generate(
            () -> {
              int fault = random.nextInt(faults.size());
              int machine = random.nextInt(ProcessCluster.SIZE);
              return dynamicTest(
                  names.get(fault) + ", machine " + machine,
                  () -> {
                    faults.get(fault).strike(machine);
                    checkHistory();
                  });
            })
        .limit(Integer.getInteger("cluster.faults", 0));
  }

  private void kill(int machine) throws Exception {
    ServerProcess victim = lose(machine);
    victim.signal("KILL");
    victim.awaitExit();
    cluster.awaitRooms();
    cluster.start(machine, newerRelease);
  }

  private void stall(int machine) throws Exception {
    ServerProcess victim = lose(machine);
    victim.signal("STOP");
    cluster.awaitRooms();
    cluster.awaitCommands();
    victim.signal("CONT");
    assertEvicted(victim);
    cluster.start(machine, newerRelease);
  }

  /** The node still reaches the database, so only the fencing keeps it from writing. */
  private void cut(int machine) throws Exception {
    ServerProcess victim = lose(machine);
    cluster.network.cut(cluster.hostOf(machine));
    cluster.awaitRooms();
    assertEvicted(victim);
    cluster.network.heal();
    cluster.start(machine, newerRelease);
  }

  private void stopDatabase(int watched) throws Exception {
    cluster.postgres.stop();
    try {
      ServerProcess node = cluster.running.get(watched);
      Await.until(
          "the outage has lasted",
          () -> {
            cluster.awaitCommands();
            return node.status().oldestCheckpointMillis() > OUTAGE_MILLIS;
          });
      for (ServerProcess each : cluster.running.values()) {
        assertThat(each.status().storeReachable()).isFalse();
      }
      long frames = node.read(LedgerServer.BUSY.get(0)).frames();
      Await.until("frames go on", () -> node.read(LedgerServer.BUSY.get(0)).frames() > frames);
    } finally {
      cluster.postgres.start();
    }
    for (ServerProcess each : cluster.running.values()) {
      Await.until(
          "checkpoints are written again",
          () -> each.status().storeReachable() && each.status().oldestCheckpointMillis() < 5_000);
    }
  }

  private void restart(int machine) throws Exception {
    ServerProcess leaving = cluster.running.remove(machine);
    leaving.signal("TERM");
    leaving.awaitExit();
    assertThat(leaving.printed("evicted")).isEmpty();
    assertThat(leaving.printed("stopped ")).isNotEmpty();
    for (String stop : leaving.printed("stopped ")) {
      String[] words = stop.split(" ", -1);
      assertThat(history.lastStoredFrames(words[0], Integer.parseInt(words[1])))
          .as("the stored frames of " + words[0])
          .isEqualTo(Long.parseLong(words[2]));
    }
    cluster.start(machine, newerRelease);
  }

  private ServerProcess lose(int machine) {
    ServerProcess victim = cluster.running.remove(machine);
    victim.crashed = true;
    return victim;
  }

  private static void assertEvicted(ServerProcess victim) throws InterruptedException {
    assertThat(victim.awaitExit()).isEqualTo(ServerProcess.EVICTED);
    assertThat(victim.printed("evicted ")).as("the rooms that it had left").containsExactly("0");
  }
}
