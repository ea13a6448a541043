package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.UI;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import io.gameloop.IGameTickable;
import io.gameloop.TimerHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Thousands of elements and timers that come and go, compared with a plain sorted list. */
final class CrowdTest extends LoopFixture {
  private final Random random = new Random(1);
  private final List<Integer> called = new ArrayList<>();
  private int made;

  private class Grain implements IGameTickable {
    final int serial = made++;
    int priority;
    String channel;

    @Override
    public void tick(float deltaTime) {
      called.add(serial);
    }
  }

  private final class OddGrain extends Grain {}

  private record Pending(int serial, int dueMillis, GameScope scope, TimerHandle handle) {}

  private void calledAre(Stream<Integer> expected) {
    assertThat(called).isEqualTo(expected.toList());
    called.clear();
  }

  private <T> void removeSome(List<T> from, int count, Consumer<T> remove) {
    boolean inARow = random.nextBoolean();
    int at = random.nextInt(from.size() - count + 1);
    for (int i = 0; i < count; i++) {
      remove.accept(from.remove(inARow ? at : random.nextInt(from.size())));
    }
  }

  @ParameterizedTest(name = "{0} priorities, one in {1} unlike the rest")
  @CsvSource({"1, 1000", "3, 40", "1000, 2", "1000, 100000"})
  void elementsKeepTheirOrderAsTheCrowdSwellsAndThins(int priorities, int oddsOfUnlike) {
    List<Grain> crowd = new ArrayList<>();
    loop.pauseChannelAsync(UI);
    play();
    for (int size : new int[] {3000, 2900, 1500, 2500, 200, 40, 1200, 10, 0, 600}) {
      removeSome(crowd, Math.max(crowd.size() / 10, crowd.size() - size), loop::remove);
      while (crowd.size() < size) {
        Grain grain = random.nextInt(oddsOfUnlike) == 0 ? new OddGrain() : new Grain();
        grain.priority = random.nextInt(priorities);
        grain.channel = random.nextInt(oddsOfUnlike) == 0 ? UI : DEFAULT;
        loop.add(grain, grain.channel, grain.priority);
        crowd.add(grain);
      }
      frame();
      crowd.sort(Comparator.comparingInt(grain -> -grain.priority));
      calledAre(crowd.stream().filter(g -> g.channel.equals(DEFAULT)).map(grain -> grain.serial));
    }
  }

  @Test
  void ruleMovesAWholeCrowdAndItsRemovalMovesThemBack() {
    List<Grain> crowd = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      crowd.add(random.nextBoolean() ? new OddGrain() : new Grain());
      loop.add(crowd.get(i));
    }
    play();
    frame();
    calledAre(crowd.stream().map(grain -> grain.serial));

    ElementHandle rule = loop.register(new IGameElement() {}).low().before(OddGrain.class).add();
    frame();
    calledAre(
        crowd.stream()
            .sorted(Comparator.comparing(OddGrain.class::isInstance))
            .map(grain -> grain.serial));

    loop.remove(rule);
    frame();
    calledAre(crowd.stream().map(grain -> grain.serial));
  }

  @Test
  void elementThatRemovesItselfAndThenFailsIsTheOneReported() {
    IGameTickable quitter =
        new Grain() {
          @Override
          public void tick(float deltaTime) {
            loop.remove(this);
            explode();
          }
        };
    for (int i = 0; i < 1000; i++) {
      loop.add(i == 700 ? quitter : new Grain());
    }
    play();
    frame();
    assertThat(called).hasSize(999);
    assertThat(takeOnlyError().source()).isSameAs(quitter);
  }

  @Test
  void timersKeepTheirOrderWhileMostAreCancelledAndScopesClose() {
    List<GameScope> scopes = new ArrayList<>();
    List<Pending> pending = new ArrayList<>();
    play();
    for (int now = 0; now < 600; now += 10) {
      while (scopes.size() < 8) {
        scopes.add(loop.openScope("scope"));
      }
      for (int i = random.nextInt(300); i > 0; i--) {
        int serial = made++;
        int millis = random.nextInt(120);
        GameScope scope = scopes.get(random.nextInt(scopes.size()));
        TimerHandle handle = scope.once(ofMillis(millis), () -> called.add(serial));
        pending.add(new Pending(serial, now + millis, scope, handle));
      }
      removeSome(pending, random.nextInt(pending.size() + 1), timer -> loop.cancel(timer.handle()));
      scopes.remove(random.nextInt(scopes.size())).close();
      pending.removeIf(timer -> timer.scope().isClosed());
      assertThat(loop.getScheduledCount()).isEqualTo(pending.size());

      frame();
      int reached = now + 10;
      pending.sort(Comparator.comparingInt(Pending::dueMillis));
      calledAre(pending.stream().filter(t -> t.dueMillis() <= reached).map(Pending::serial));
      pending.removeIf(timer -> timer.dueMillis() <= reached);
    }
  }
}
