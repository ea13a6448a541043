package io.gameloop.tools;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.gameloop.GameScope;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameTickable;
import io.gameloop.TimerHandle;
import io.gameloop.diagnostics.ChannelSnapshot;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a restore does to channels, above all to those that the save does not know. */
final class RestoredChannelsTest extends ToolsFixture {
  @Test
  void channelThatIsNewSinceTheSaveButStillInUseStartsAfresh() {
    MemorySource save = savedAfter(2);
    loop.step(1);
    loop.every(ofMillis(40), () -> calls.add("fired@" + loop.getFrameIndex()), "Spell");
    loop.setChannelTimeScale("Spell", 2);
    loop.step(1);
    loop.tools().restore(save);
    assertThat(loop.getChannelTimeScale("Spell")).isOne();
    assertThat(loop.getChannelTimeNanos("Spell")).isZero();
    loop.step(2);
    heard("fired@4");
  }

  @Test
  void timerOfAChannelThatTheRestoreForgetsCanBeArmedAgain() {
    MemorySource save = savedAfter(1);
    TimerHandle timer = loop.once(ofMillis(10), () -> calls.add("fired"), "Spell");
    loop.step(1);
    heard("fired");
    loop.tools().restore(save);
    assertThat(loop.snapshot().channels())
        .extracting(ChannelSnapshot::name)
        .doesNotContain("Spell");
    timer.reschedule(ofMillis(10));
    loop.step(1);
    heard("fired");
  }

  @Test
  void unusedChannelsThatTheSaveDoesNotKnowAreForgottenToo() {
    MemorySource save = savedAfter(1);
    loop.step(1);
    IntStream.range(0, 9).forEach(i -> loop.setChannelTimeScale("Spell" + i, 2));
    loop.step(3);
    loop.tools().restore(save);
    loop.step(1);
    loop.setChannelTimeScale("Spell0", 3);
    loop.step(1);
    assertThat(loop.getChannelTimeNanos("Spell0")).isEqualTo(30_000_000);
    assertThat(loop.getChannelTimeScale("Spell1")).isOne();
  }

  @ParameterizedTest
  @CsvSource({"0, 2", "1, 1"})
  void setUpIsOverOnceASaveOfAGameThatHasPlayedIsRestored(int framesPlayed, float scaleKept) {
    MemorySource save = savedAfter(framesPlayed);
    loop = newGame();
    loop.tools().restore(save);
    loop.startAsync();
    loop.setChannelTimeScale("Spell", 2);
    loop.tools().restore(save);
    assertThat(loop.getChannelTimeScale("Spell")).isEqualTo(scaleKept);
  }

  @Test
  void timersThatAPauseCutOffFromTheirStepFireFirstAfterARestore() {
    loop.setChannelFixed(GAMEPLAY, true);
    IGameFixedTickable pausing = delta -> loop.pauseAsync();
    loop.add(pausing, GAMEPLAY);
    loop.sendAfter(ofMillis(10), "due", GAMEPLAY);
    MemorySource save = savedAfter(1);
    heard("");
    loop = newGame();
    loop.startAsync();
    loop.tools().restore(save);
    loop.frame(1);
    heard("due@2");
  }

  @Test
  void nothingTicksWhileARestoreWaitsNotEvenAChannelThatIsNamedMeanwhile() {
    CompletableFuture<Void> loaded = new CompletableFuture<>();
    loop.register((IGameTickable) delta -> calls.add("any state")).states(PLAY, PAUSE).add();
    loop.add((IGameFixedTickable) delta -> calls.add("step"), UI);
    MemorySource save = savedAfter(1);
    calls.clear();
    counter.onRestore =
        state -> {
          loop.add((IGameInitListener) init -> init.waitFor(loaded));
          loop.openScope("other").add((IGameTickable) delta -> calls.add("new"), "New");
        };
    loop.tools().restore(save);
    loop.step(3);
    heard("");
    assertThat(loop.getFixedStepIndex()).isOne();
  }

  @Test
  void tiesAndTimersAreCapturedByAgeWhateverTheirOrderOrScope() {
    GameScope level = loop.openScope("level");
    level.register(new Counter("old")).low().add();
    loop.register(new Counter("young")).high().add();
    level.sendAfter(ofMillis(10), "old");
    loop.sendAfter(ofMillis(10), "young");
    level.sendAfter(ofMillis(10), "youngest");
    LoopState state = savedAfter(0).state();
    assertThat(state.parts())
        .extracting(LoopState.Part::key, LoopState.Part::tieRank)
        .containsExactly(tuple("young", 2), tuple("counter", 0), tuple("old", 1));
    assertThat(state.timers())
        .extracting(LoopState.Timer::command)
        .containsExactly("old", "young", "youngest");
  }

  @Test
  void handleOfASavedTimerCanBeReadWhileItsOwnerIsRestored() {
    record Fuse(TimerHandle timer) implements MemorySource.HasTimer {
      @Override
      public Object with(TimerHandle other) {
        return new Fuse(other);
      }
    }
    class Bomb implements IGameSaveable<Fuse> {
      final TimerHandle timer = loop.sendAfter(ofMillis(30), "bang");

      @Override
      public String getSaveKey() {
        return "bomb";
      }

      @Override
      public Class<Fuse> getSaveType() {
        return Fuse.class;
      }

      @Override
      public Fuse save() {
        return new Fuse(timer);
      }

      @Override
      public void restore(Fuse fuse) {
        calls.add(fuse.timer().isPending() + ":" + fuse.timer().remaining().toMillis());
      }
    }
    loop.add(new Bomb());
    MemorySource burning = savedAfter(1);
    MemorySource burnt = savedAfter(2);
    loop.tools().restore(burning);
    loop.tools().restore(burnt);
    heard("bang@3 true:20 false:0");
  }
}
