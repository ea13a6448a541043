package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.cluster.Ledger.Append;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TwoNodesTest {
  private static final String PASSWORD = "password";

  /** Only the second node lists it, as if that ran a newer release. */
  record Novelty() {}

  @Test
  void roomsMoveOverTlsWithEachCommandOnceAndStrangersStayOut(@TempDir Path directory)
      throws Exception {
    KeyStore keys = newKeys(directory);
    ClusterConfig config = LocalNode.CONFIG.withTls(context(keys, keys));
    RoomStore store = RoomStore.jdbc(LocalNode.newDatabase());
    try (LocalNode a = new LocalNode("a", config, store);
        LocalNode b =
            new LocalNode("b", config.withSeeds(a.address()).withMessages(Novelty.class), store)) {
      List<RoomRef> rooms = IntStream.range(0, 8).mapToObj(i -> b.open("room-" + i)).toList();
      Await.until("both have rooms", () -> !a.rooms.list().isEmpty() && !b.rooms.list().isEmpty());

      assertRefusesHandshake(a.address(), context(null, keys));
      assertThatThrownBy(
              () ->
                  new LocalNode(
                      "no seeds", config.withFailureTimeout(Duration.ofSeconds(1)), store))
          .hasMessageContainingAll("in use by nodes of another cluster", "withSeeds");

      RoomRef remote = b.cluster.room(a.rooms.list().get(0).id());
      assertThatThrownBy(remote.send(new Novelty())::join)
          .hasMessageContainingAll(a.address(), "\"Novelty\" is not listed");
      String largest = "x".repeat(Codec.MAX_BYTES - 100);
      assertThatThrownBy(b.cluster.room("closed").send(new Append(largest, 1))::join)
          .hasMessageContaining("is not open");

      List<String> heard = new CopyOnWriteArrayList<>();
      remote.subscribe(Ledger.Appended.class, event -> heard.add("from " + event.generation()));
      remote.onRestored(() -> heard.add("restored"));
      remote.send(new Append("first", 1)).join();
      int generation = b.state(remote.id()).nodes().size();

      CompletableFuture<Void> drained = a.cluster.drain();
      List<CompletableFuture<Void>> sends = new ArrayList<>();
      long rounds = 0;
      for (boolean last = false; !last; ) {
        last = drained.isDone();
        Append next = new Append("b", ++rounds);
        rooms.forEach(room -> sends.add(room.send(next)));
        Thread.sleep(10);
      }
      drained.join();
      sends.forEach(CompletableFuture::join);

      assertThat(a.rooms.size()).isZero();
      for (RoomRef room : rooms) {
        assertThat(b.state(room.id()).entries().get("b"))
            .isEqualTo(LongStream.rangeClosed(1, rounds).boxed().toList());
      }
      assertThat(b.log)
          .containsAll(
              a.log.stream()
                  .filter(line -> line.startsWith("stopped"))
                  .map(line -> line.replace("stopped", "restored"))
                  .toList());
      Await.until("the new owner is heard", () -> heard.contains("from " + (generation + 1)));
      assertThat(String.join(",", heard))
          .matches("(from %d,)+restored(,from %d)+".formatted(generation, generation + 1));
    }
  }

  /** Under TLS 1.3 a client learns of the refusal only when it reads. */
  private static void assertRefusesHandshake(String address, SSLContext client) throws IOException {
    Address node = Address.parse(address);
    try (Socket socket = client.getSocketFactory().createSocket(node.host(), node.port())) {
      socket.setSoTimeout((int) Await.PATIENCE.toMillis());
      assertThat(socket.getInputStream().read()).isEqualTo(-1);
    } catch (javax.net.ssl.SSLException | java.net.SocketException refused) {
      // That is the other way in which a refusal shows. An accepted client would time out.
    }
  }

  private static KeyStore newKeys(Path directory) throws Exception {
    Path file = directory.resolve("keys.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    List<String> command = new ArrayList<>(List.of(keytool, "-keystore", file.toString()));
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-dname", "CN=node"));
    command.addAll(List.of("-storepass", PASSWORD, "-J-XX:TieredStopAtLevel=1"));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    process.getInputStream().readAllBytes();
    assertThat(process.waitFor()).isZero();
    assertThat(Files.size(file)).isPositive();
    return KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
  }

  private static SSLContext context(KeyStore own, KeyStore trusted) throws Exception {
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(own, PASSWORD.toCharArray());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(own == null ? null : keys.getKeyManagers(), trust.getTrustManagers(), null);
    return context;
  }
}
