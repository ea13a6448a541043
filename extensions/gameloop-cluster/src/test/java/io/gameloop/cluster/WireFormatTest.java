package io.gameloop.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.cluster.Message.Command;
import io.gameloop.cluster.Message.Done;
import io.gameloop.cluster.Message.Draining;
import io.gameloop.cluster.Message.End;
import io.gameloop.cluster.Message.Ended;
import io.gameloop.cluster.Message.Event;
import io.gameloop.cluster.Message.Moved;
import io.gameloop.cluster.Message.Open;
import io.gameloop.cluster.Message.Payload;
import io.gameloop.cluster.Message.Probe;
import io.gameloop.cluster.Message.Progress;
import io.gameloop.cluster.Message.Read;
import io.gameloop.cluster.Message.Reason;
import io.gameloop.cluster.Message.Refused;
import io.gameloop.cluster.Message.Wake;
import java.io.IOException;
import java.io.NotSerializableException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds what nodes of different releases must agree on. Never edit the fixture. */
class WireFormatTest {
  private static final String ROOM = "é";
  private static final Payload JSON = new Payload("T", "{}".getBytes(UTF_8));

  /** These are the lines of the fixture. */
  private static final List<Message> MESSAGES =
      List.of(
          new Wake(ROOM),
          new Open(ROOM, 2, 3),
          new End(ROOM, 2, 3),
          new Read(ROOM, 2, 3, "k"),
          new Command(ROOM, 2, 3, 4, 5, JSON),
          new Probe(ROOM, 2, 3, Set.of("B", "A")),
          new Progress(ROOM, 2, 3, 6, 5, 4, true),
          new Done(ROOM, 2, JSON),
          new Refused(ROOM, 2, Reason.NOT_OPEN, "no"),
          new Event(ROOM, 2, JSON),
          new Moved(ROOM),
          new Ended(ROOM, 2),
          new Draining(2));

  private final WireFormat format = new WireFormat();

  private static List<byte[]> fixture() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/wire-format-1.txt")).stream()
        .map(HexFormat.of()::parseHex)
        .toList();
  }

  @Test
  void everyMessageIsWrittenAsInVersionOne() throws IOException {
    assertThat(MESSAGES.stream().map(format::toBinary)).containsExactlyElementsOf(fixture());
  }

  @Test
  void versionOneIsReadEvenWithFieldsAddedAtTheEnd() throws IOException {
    List<byte[]> fixture = fixture();
    for (int i = 0; i < MESSAGES.size(); i++) {
      for (int added : new int[] {0, 8}) {
        byte[] bytes = Arrays.copyOf(fixture.get(i), fixture.get(i).length + added);
        assertThat(format.fromBinary(bytes, ""))
            .hasSameClassAs(MESSAGES.get(i))
            .usingRecursiveComparison()
            .ignoringCollectionOrderInFields("eventTypes")
            .isEqualTo(MESSAGES.get(i));
      }
    }
  }

  @Test
  void whatCannotBeReadIsDroppedWithItsCause() throws IOException {
    assertDropped(new byte[] {2, 1}, "wire format 2");
    assertDropped(new byte[] {1, 99}, "unknown kind 99");
    assertDropped(new byte[] {1, 1, 127, -1, -1, -1}, "cut short");
    for (byte[] whole : fixture()) {
      for (int length = 0; length < whole.length; length++) {
        assertDropped(Arrays.copyOf(whole, length), "cut short");
      }
    }
  }

  @Test
  void idsKeepTheirShardsAndEntities() {
    RoomIds ids = new RoomIds();
    assertThat(ids.shardId(new Wake("final"))).isEqualTo("198");
    assertThat(ids.shardId(new Wake(ROOM))).isEqualTo("62");
    assertThat(ids.entityId(new Wake("../?"))).isEqualTo("Li4vPw");
  }

  private void assertDropped(byte[] bytes, String cause) {
    assertThatThrownBy(() -> format.fromBinary(bytes, ""))
        .isInstanceOf(NotSerializableException.class)
        .hasMessageContaining(cause);
  }
}
