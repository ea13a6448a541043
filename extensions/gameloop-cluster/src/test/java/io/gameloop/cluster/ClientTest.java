package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.cluster.Message.Call;
import io.gameloop.cluster.Message.Command;
import io.gameloop.cluster.Message.Event;
import io.gameloop.cluster.Message.Payload;
import io.gameloop.cluster.Message.Progress;
import io.gameloop.save.SaveFormat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

/** Plays the room's part by hand, on a clock that the test moves. */
class ClientTest {
  private static final Payload SMALL = new Payload("Quit", new byte[2]);

  private final List<Call> sent = new ArrayList<>();
  private long now;
  private final Client client =
      new Client(1, Duration.ofSeconds(30), sent::add, Runnable::run, () -> now);

  private List<Long> commandsSent() {
    return sent.stream().filter(Command.class::isInstance).map(Call::number).toList();
  }

  private void hear(long epoch, long handled, long stored) {
    client.receive(new Progress("room", 1, epoch, handled, handled, stored, false));
  }

  @Test
  void aHandledCommandIsKeptForTheNextOwnerUntilACheckpointHoldsIt() {
    hear(1, 0, 0);
    CompletableFuture<Void> first = client.send("room", SMALL);
    CompletableFuture<Void> second = client.send("room", SMALL);
    List<Long> numbers = commandsSent();
    hear(1, numbers.get(1), numbers.get(0));
    assertThat(List.of(first, second)).allMatch(future -> future.join() == null);

    sent.clear();
    hear(2, numbers.get(0), numbers.get(0));
    assertThat(commandsSent()).containsExactly(numbers.get(1));
    hear(2, numbers.get(1), numbers.get(1));
    assertThat(client.anyLink(RoomLink::isBusy)).isFalse();
  }

  @Test
  void aSendPastTheBoundForARoomFailsAndTheOthersAreKept() {
    hear(1, 0, 0);
    List<CompletableFuture<Void>> kept = new ArrayList<>();
    for (int i = 0; i < 10_000; i++) {
      kept.add(client.send("room", SMALL));
    }
    assertThatThrownBy(client.send("room", SMALL)::join).hasMessageContaining("10000 commands");
    assertThat(kept).noneMatch(CompletableFuture::isDone);
    assertThat(client.send("another", SMALL)).isNotDone();

    hear(1, commandsSent().get(0), commandsSent().get(0));
    assertThat(client.send("room", SMALL)).isNotDone();
  }

  @Test
  void aSendPastTheBoundForAllRoomsFailsUntilOthersHaveTimedOut() {
    Payload large = new Payload("Quit", new byte[Codec.MAX_BYTES]);
    for (int i = 0; i < 67; i++) {
      assertThat(client.send("room-" + i, large)).isNotDone();
    }
    assertThatThrownBy(client.send("room", large)::join).hasMessageContaining("64 MiB");

    now += Duration.ofSeconds(31).toNanos();
    client.tick();
    assertThat(client.send("room", large)).isNotDone();
  }

  @Test
  void callsThatGetNoAnswerFailAtTheTimeout() {
    List<CompletableFuture<?>> calls =
        List.of(
            client.send("room", SMALL),
            client.request("room", number -> new Message.Read("room", 1, number, "key")));
    now += Duration.ofSeconds(29).toNanos();
    client.tick();
    assertThat(calls).noneMatch(CompletableFuture::isDone);

    now += Duration.ofSeconds(2).toNanos();
    client.tick();
    for (CompletableFuture<?> call : calls) {
      assertThatThrownBy(() -> call.getNow(null))
          .hasMessageContainingAll("has not answered in 30000 ms", "may or may not")
          .hasRootCauseInstanceOf(TimeoutException.class);
    }
  }

  @Test
  void anEarlierOwnerIsNotHeardAfterALaterOne() {
    Codec codec = new Codec(LocalNode.CONFIG.messages(), SaveFormat.defaults());
    Listeners listeners =
        new Listeners("room", codec, Runnable::run, changed -> client.update("room", changed));
    List<Object> heard = new ArrayList<>();
    listeners.add(Set.of("Noise"), heard::add);
    listeners.onRestored(() -> heard.add("restored"));

    for (int epoch : new int[] {1, 2, 1, 2}) {
      client.receive(new Event("room", epoch, codec.encode(new Ledger.Noise(epoch))));
    }

    assertThat(heard)
        .containsExactly(new Ledger.Noise(1), "restored", new Ledger.Noise(2), new Ledger.Noise(2));
  }
}
