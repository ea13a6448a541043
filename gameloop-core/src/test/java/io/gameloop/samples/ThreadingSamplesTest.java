package io.gameloop.samples;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.IGameCommandHandler;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The samples of docs/threading.md. */
final class ThreadingSamplesTest {
  private final GameLoop loop = new GameLoop();
  private final ExecutorService background = Executors.newSingleThreadExecutor();

  record AddPoints(int points) {}

  static final class Score implements IGameCommandHandler<AddPoints> {
    private int total;

    @Override
    public Class<AddPoints> getCommandType() {
      return AddPoints.class;
    }

    @Override
    public void handle(AddPoints command) {
      total += command.points();
    }

    int total() {
      return total;
    }
  }

  @AfterEach
  void close() {
    loop.close();
    background.shutdown();
  }

  @Test
  void anotherThreadSendsACommandAndReadsTheResult() {
    Score score = new Score();
    loop.add(score);
    loop.setUpdateAdapter(FixedRateAdapter.hz(60));
    loop.startAsync().join();

    boolean accepted = loop.send(new AddPoints(10));
    int total = loop.call(score::total).join(); // 10: it runs after the command

    assertThat(accepted).isTrue();
    assertThat(total).isEqualTo(10);
  }

  @Test
  void resultComesBackThroughAScope() {
    GameScope player = loop.openScope("player");
    List<String> inventory = new ArrayList<>();
    CompletableFuture<Void> loaded =
        CompletableFuture.supplyAsync(this::loadItems, background)
            .thenAcceptAsync(inventory::addAll, player::execute);
    while (!loaded.isDone()) {
      loop.drain();
      Thread.onSpinWait();
    }
    assertThat(inventory).containsExactly("sword");
  }

  private List<String> loadItems() {
    return List.of("sword");
  }
}
