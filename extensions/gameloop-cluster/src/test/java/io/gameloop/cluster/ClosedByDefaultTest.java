package io.gameloop.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.cluster.Message.Payload;
import io.gameloop.save.SaveFormat;
import java.time.Duration;
import java.util.List;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.serialization.SerializationExtension;
import org.junit.jupiter.api.Test;

/** The addresses that are not loopback are kept for documentation, and none is contacted. */
class ClosedByDefaultTest {
  private static final ClusterConfig DEFAULTS = ClusterConfig.defaults();

  record Append() {}

  @Test
  void anAddressOrSeedThatIsNotLoopbackNeedsTlsOrATrustedNetwork() {
    for (ClusterConfig config :
        List.of(
            DEFAULTS.withAddress("192.0.2.1", 2551),
            DEFAULTS.withAddress("[2001:db8::1]", 2551),
            DEFAULTS.withSeeds("127.0.0.1:2551", "192.0.2.1:2551"))) {
      assertThatIllegalArgumentException()
          .isThrownBy(config::checkSecured)
          .withMessageContainingAll("not a loopback address", "withTls", "withTrustedNetwork");
      config.withTrustedNetwork().checkSecured();
    }
  }

  @Test
  void settingsThatCannotWorkAreRefusedAtOnce() {
    for (String seed : List.of("", "host", "host:", "host:port", "host:70000", "a b:1", "a/b:1")) {
      assertThatIllegalArgumentException().as(seed).isThrownBy(() -> DEFAULTS.withSeeds(seed));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.withAddress("0.0.0.0", 2551))
        .withMessageContaining("machine's own address");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.withCheckpointInterval(Duration.ZERO));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.withFailureTimeout(Duration.ofMillis(999)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.withMessages(Runnable.class))
        .withMessageContaining("neither a concrete class nor sealed");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.withMessages(Ledger.Order.class, Append.class))
        .withMessageContaining("@JsonTypeName");
  }

  @Test
  void aTypeThatIsNotListedIsNeverDecodedWhateverItsName() {
    Codec codec = new Codec(LocalNode.CONFIG.messages(), SaveFormat.defaults());
    for (String type : List.of("State", Ledger.State.class.getName(), "java.util.HashMap")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> codec.decode(new Payload(type, "{}".getBytes(UTF_8))))
          .withMessageContaining("is not listed");
    }
  }

  @Test
  void aMessageMayHaveAFieldMoreOrLessThanThisReleaseKnows() {
    Codec codec = new Codec(LocalNode.CONFIG.messages(), SaveFormat.defaults());
    byte[] json = "{\"sender\":\"x\",\"signature\":7}".getBytes(UTF_8);
    assertThat(codec.decode(new Payload("Append", json))).isEqualTo(new Ledger.Append("x", 0));
  }

  @Test
  void javaSerializationIsOff() throws Exception {
    ActorSystem system = PekkoSystem.start(DEFAULTS);
    try {
      assertThatThrownBy(() -> SerializationExtension.get(system).serialize(Duration.ZERO).get())
          .hasMessageContaining("allow-java-serialization");
    } finally {
      PekkoSystem.stop(system);
    }
  }
}
