package io.gameloop.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameFixedTickable;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.concurrent.atomic.AtomicInteger;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.timer.SchedulerManager;
import net.minestom.server.timer.TaskSchedule;
import org.junit.jupiter.api.Test;

/** A real server on a free local port. Holds the Minestom sample of docs/hosts.md. */
class MinestomTest {
  private static GameLoop newGame() {
    int rate = ServerFlag.SERVER_TICKS_PER_SECOND;
    GameLoop loop = new GameLoop(GameLoopConfig.defaults().withFixedRate(rate));
    long tickNanos = (long) Math.ceil(1e9 / rate);

    SchedulerManager scheduler = MinecraftServer.getSchedulerManager();
    scheduler.scheduleNextTick(loop::startAsync);
    scheduler.buildTask(() -> loop.frame(tickNanos)).repeat(TaskSchedule.nextTick()).schedule();
    scheduler.buildShutdownTask(loop::close);
    return loop;
  }

  @Test
  void eachServerTickIsOneFrameWithOneFixedStep() throws Exception {
    MinecraftServer server = MinecraftServer.init();
    Recorder recorder = new Recorder();
    AtomicInteger steps = new AtomicInteger();
    GameLoop loop = newGame();
    loop.add(recorder);
    loop.add((IGameFixedTickable) delta -> steps.incrementAndGet());

    server.start("127.0.0.1", 0);
    try {
      recorder.tickedThreeTimes.get();
      assertThat(recorder.threads).containsExactly(MinecraftServer.THREAD_NAME_TICK_SCHEDULER);
    } finally {
      MinecraftServer.stopCleanly();
    }

    assertThat(recorder.heard).containsExactly("start", "stop", "destroy");
    assertThat(recorder.deltas).containsOnly(0.05f).hasSize(steps.get());
  }
}
