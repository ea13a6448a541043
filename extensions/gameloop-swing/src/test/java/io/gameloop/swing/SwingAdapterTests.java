package io.gameloop.swing;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.awt.EventQueue;
import java.awt.SecondaryLoop;
import java.awt.Toolkit;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.Timer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Runs on the real event thread, which needs no display. */
@Timeout(60)
class SwingAdapterTests {
  private final GameLoop loop =
      new GameLoop(GameLoopConfig.defaults().withCloseTimeout(ofHours(1)));

  @AfterEach
  void close() {
    loop.close();
  }

  @Test
  void everyCallbackRunsOnTheEventThread() throws Exception {
    Map<String, Boolean> onEventThread = new ConcurrentHashMap<>();
    CompletableFuture<Void> ticked = new CompletableFuture<>();
    loop.add((IGameStartedListener) t -> onEventThread.put("start", EventQueue.isDispatchThread()));
    loop.add((IGameTickable) delta -> onEventThread.put("tick", EventQueue.isDispatchThread()));
    loop.add((IGameStoppedListener) t -> onEventThread.put("stop", EventQueue.isDispatchThread()));
    loop.add((IGameDestroyListener) () -> onEventThread.put("end", EventQueue.isDispatchThread()));
    loop.once(ofMillis(10), () -> ticked.complete(null));
    loop.setUpdateAdapter(SwingAdapter.hz(200));

    loop.startAsync();
    ticked.get();
    loop.close();

    assertThat(onEventThread)
        .isEqualTo(Map.of("start", true, "tick", true, "stop", true, "end", true));
  }

  @Test
  void onTheEventThreadCallsTakeEffectInPlace() throws Exception {
    loop.setUpdateAdapter(SwingAdapter.hz(60));

    assertThat(loop.isLoopThread()).isFalse();
    assertThat(onEventThread(() -> loop.startAsync().isDone())).isTrue();
  }

  @Test
  void framesDoNotPileUpBehindASlowOne() throws Exception {
    CompletableFuture<Long> framesAheadOfInput = new CompletableFuture<>();
    loop.execute(
        () -> {
          long slowFrame = loop.getFrameIndex();
          block(100);
          EventQueue.invokeLater(
              () -> framesAheadOfInput.complete(loop.getFrameIndex() - slowFrame));
        });

    loop.setUpdateAdapter(SwingAdapter.hz(1_000));

    assertThat(framesAheadOfInput.get()).isZero();
  }

  @Test
  void aBusyEventThreadOwesOneFrameAtMost() throws Exception {
    loop.setUpdateAdapter(SwingAdapter.hz(1_000));
    CompletableFuture<Long> framesAheadOfInput = new CompletableFuture<>();

    EventQueue.invokeLater(
        () -> {
          long before = loop.getFrameIndex();
          block(100);
          EventQueue.invokeLater(() -> framesAheadOfInput.complete(loop.getFrameIndex() - before));
        });

    assertThat(framesAheadOfInput.get()).isLessThanOrEqualTo(1);
  }

  @Test
  void aStallIsClampedToAQuarterOfASecond() throws Exception {
    assertThat(deltaAfterStall(SwingAdapter.hz(100), 300)).isEqualTo(0.25f);
    assertThat(loop.stats().droppedFrames()).isGreaterThanOrEqualTo(3);
  }

  @Test
  void deltasCloseToTheTimestepAreSmoothed() throws Exception {
    CompletableFuture<Void> exactStep = new CompletableFuture<>();
    AtomicInteger exactInARow = new AtomicInteger();
    loop.add(
        (IGameTickable)
            delta -> {
              if (exactInARow.updateAndGet(n -> delta == (float) 0.016666667 ? n + 1 : 0) == 3) {
                exactStep.complete(null);
              }
            });
    loop.startAsync();

    loop.setUpdateAdapter(SwingAdapter.hz(60));

    assertThat(exactStep).succeedsWithin(30, TimeUnit.SECONDS);
  }

  @Test
  void theClampCanBeSet() throws Exception {
    assertThat(deltaAfterStall(SwingAdapter.hz(100).withMaxDelta(ofMillis(40)), 60))
        .isEqualTo(0.04f);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SwingAdapter.hz(60).withMaxDelta(Duration.ZERO))
        .withMessageContaining("maxDelta");
  }

  @Test
  void connectingAndDisconnectingDoNotWaitForTheEventThread() throws Exception {
    CompletableFuture<Void> release = new CompletableFuture<>();
    EventQueue.invokeLater(release::join);

    loop.setUpdateAdapter(SwingAdapter.hz(1_000));
    block(20);
    loop.setUpdateAdapter(SwingAdapter.MANUAL);
    release.complete(null);

    assertThat(onEventThread(loop::getFrameIndex)).isZero();
  }

  @Test
  void aStartAndACloseThatNeedFramesDoNotFreezeTheEventThread() throws Exception {
    loop.add((IGameStartedListener) transition -> transition.waitFor(Routine.frames(3)));
    loop.add((IGameStoppedListener) transition -> transition.waitFor(Routine.frames(3)));
    loop.setUpdateAdapter(SwingAdapter.hz(200));

    onEventThread(loop::startAsync).get();
    onEventThread(loop::closeAsync).get();

    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
    assertThat(loop.getFrameIndex()).isGreaterThanOrEqualTo(6);
  }

  @Test
  void aModalDialogOpenedInAFrameRunsNoFrameWithinIt() throws Exception {
    List<Long> frames = new CopyOnWriteArrayList<>();
    CompletableFuture<Void> ranOn = new CompletableFuture<>();
    loop.hook(GamePhase.RENDER, "record", () -> frames.add(loop.getFrameIndex()));
    loop.execute(
        () -> {
          SecondaryLoop dialog =
              Toolkit.getDefaultToolkit().getSystemEventQueue().createSecondaryLoop();
          Timer dismiss = new Timer(50, event -> dialog.exit());
          dismiss.start();
          dialog.enter();
          dismiss.stop();
          loop.execute(() -> ranOn.complete(null));
        });

    loop.setUpdateAdapter(SwingAdapter.hz(1_000));

    ranOn.get();
    assertThat(frames).startsWith(1L);
  }

  @Test
  void aLongPeriodDoesNotDelayStartOrClose() throws Exception {
    loop.setUpdateAdapter(SwingAdapter.every(ofHours(9)));

    loop.startAsync().get();
    assertThat(loop.call(EventQueue::isDispatchThread).get()).isTrue();
    loop.close();

    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  private float deltaAfterStall(SwingAdapter adapter, long millis) throws Exception {
    BlockingQueue<Float> deltas = new LinkedBlockingQueue<>();
    loop.add((IGameTickable) deltas::add);
    loop.startAsync();
    loop.execute(() -> block(millis));
    loop.setUpdateAdapter(adapter);

    assertThat(deltas.take()).isZero();
    return deltas.take();
  }

  /** Stands for slow work; nothing is awaited. */
  private static void block(long millis) {
    new CompletableFuture<>().completeOnTimeout(null, millis, TimeUnit.MILLISECONDS).join();
  }

  private static <T> T onEventThread(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    EventQueue.invokeLater(task);
    return task.get();
  }
}
