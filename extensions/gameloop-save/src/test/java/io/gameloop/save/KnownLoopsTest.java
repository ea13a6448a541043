package io.gameloop.save;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.runtime.GameLoop;
import java.lang.ref.WeakReference;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class KnownLoopsTest {
  @AutoClose private final GameLoop loop = new GameLoop();

  @Test
  void aToolFindsTheFormatThatTheGameLastGave() {
    assertThat(GameSaves.latestOf(loop).format()).isSameAs(SaveFormat.defaults());
    SaveFormat format = SaveFormat.defaults().withCommands(String.class);
    GameSaves.of(loop, format);
    GameSaves.of(loop);
    assertThat(GameSaves.latestOf(loop).format()).isSameAs(format);
  }

  @Test
  void aToolFindsABlackBoxThatOnlyTheLoopHolds() {
    assertThat(GameRecorder.blackBoxOf(loop)).isEmpty();
    GameRecorder.keepLast(GameSaves.of(loop), Duration.ofSeconds(1), 0);
    System.gc();
    assertThat(GameRecorder.blackBoxOf(loop)).isPresent();
  }

  @Test
  void aLoopIsNotKeptAliveByEither() {
    WeakReference<GameLoop> forgotten = recordedLoop();
    for (int i = 0; i < 10 && forgotten.get() != null; i++) {
      System.gc();
    }
    assertThat(forgotten.get()).isNull();
  }

  private static WeakReference<GameLoop> recordedLoop() {
    GameLoop other = new GameLoop();
    GameRecorder.keepLast(GameSaves.of(other, SaveFormat.defaults()), Duration.ofSeconds(1), 0);
    return new WeakReference<>(other);
  }
}
