package io.gameloop.javafx;

import static java.time.Duration.ofMillis;
import static javafx.application.Platform.isFxApplicationThread;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.gameloop.GameState;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Subscription;
import io.gameloop.coroutine.Routine;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class JavaFxAdapterTests extends JavaFxFixture {
  @Test
  void everyCallbackRunsOnTheApplicationThread() throws Exception {
    Map<String, Boolean> onFxThread = new ConcurrentHashMap<>();
    CompletableFuture<Void> ticked = new CompletableFuture<>();
    loop.add((IGameStartedListener) t -> onFxThread.put("start", isFxApplicationThread()));
    loop.add((IGameTickable) delta -> onFxThread.put("tick", isFxApplicationThread()));
    loop.add((IGameStoppedListener) t -> onFxThread.put("stop", isFxApplicationThread()));
    loop.add((IGameDestroyListener) () -> onFxThread.put("end", isFxApplicationThread()));
    loop.once(ofMillis(10), () -> ticked.complete(null));
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());

    loop.startAsync();
    ticked.get();
    loop.close();

    assertThat(onFxThread)
        .isEqualTo(Map.of("start", true, "tick", true, "stop", true, "end", true));
  }

  @Test
  void onTheApplicationThreadCallsTakeEffectInPlace() throws Exception {
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());

    assertThat(loop.isLoopThread()).isFalse();
    assertThat(onFxThread(() -> loop.startAsync().isDone())).isTrue();
  }

  @Test
  void eachPulseRunsOneFrame() throws Exception {
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());

    assertThat(onFxThread(() -> framesInPulses(5)).get()).isEqualTo(5);
  }

  @Test
  void aStallIsClampedAndCountedAsDroppedFrames() throws Exception {
    assertThat(deltaAfterStall(JavaFxAdapter.everyPulse(), 300)).isEqualTo(0.25f);
    assertThat(loop.stats().droppedFrames()).isGreaterThanOrEqualTo(3);
  }

  @Test
  void theClampCanBeSet() throws Exception {
    JavaFxAdapter adapter = JavaFxAdapter.everyPulse();

    assertThat(deltaAfterStall(adapter.withMaxDelta(ofMillis(40)), 60)).isEqualTo(0.04f);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> adapter.withMaxDelta(Duration.ZERO))
        .withMessageContaining("maxDelta");
  }

  @Test
  void deltasCloseToTheTimestepAreSmoothed() {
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

    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());

    assertThat(exactStep).succeedsWithin(30, TimeUnit.SECONDS);
  }

  @Test
  void connectingAndDisconnectingDoNotWaitForTheApplicationThread() throws Exception {
    CompletableFuture<Void> busy = new CompletableFuture<>();
    CompletableFuture<Void> release = new CompletableFuture<>();
    Platform.runLater(
        () -> {
          busy.complete(null);
          release.join();
        });
    busy.get();

    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    release.complete(null);

    assertThat(onFxThread(() -> framesInPulses(3)).get()).isZero();
  }

  /** A loop would hide a timer that runs on, since it ignores a disconnected adapter. */
  @Test
  void closingTheSubscriptionEndsTheFrames() throws Exception {
    FrameCounter target = new FrameCounter();
    Subscription frames = JavaFxAdapter.everyPulse().initialize(target);
    onFxThread(() -> framesInPulses(2)).get();

    frames.close();
    int atClose = onFxThread(target.frames::get);
    onFxThread(() -> framesInPulses(3)).get();

    assertThat(atClose).isPositive();
    assertThat(target.frames).hasValue(atClose);
  }

  @Test
  void aStartAndACloseThatNeedFramesDoNotFreezeTheApplicationThread() throws Exception {
    loop.add((IGameStartedListener) transition -> transition.waitFor(Routine.frames(3)));
    loop.add((IGameStoppedListener) transition -> transition.waitFor(Routine.frames(3)));
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());

    onFxThread(loop::startAsync).get();
    onFxThread(loop::closeAsync).get();

    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
    assertThat(loop.getFrameIndex()).isGreaterThanOrEqualTo(6);
  }

  @Test
  void aModalDialogIsRefusedInAFrame() {
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());

    assertThat(loop.call(() -> Platform.enterNestedEventLoop(this)))
        .failsWithin(30, TimeUnit.SECONDS)
        .withThrowableThat()
        .withCauseInstanceOf(IllegalStateException.class);
  }

  @Test
  void framesGoOnBehindAModalDialogThatWasPosted() throws Exception {
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());

    assertThat(onFxThread(this::framesBehindADialog)).isEqualTo(3);
  }

  @Test
  void aModalDialogOpenedByAListenerRunsNoFrameWithinIt() throws Exception {
    CompletableFuture<Long> framesInListener = new CompletableFuture<>();
    loop.add((IGameStartedListener) transition -> framesInListener.complete(framesBehindADialog()));
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());

    onFxThread(loop::startAsync).get();

    assertThat(framesInListener.get()).isZero();
    assertThat(onFxThread(() -> framesInPulses(2)).get()).isEqualTo(2);
  }

  /** Waits in a nested event loop for three pulses, as {@code showAndWait} would. */
  private long framesBehindADialog() {
    Object dialog = new Object();
    framesInPulses(3)
        .thenAcceptAsync(
            frames -> Platform.exitNestedEventLoop(dialog, frames), Platform::runLater);
    return (Long) Platform.enterNestedEventLoop(dialog);
  }

  /** Counts the loop's frames from the next pulse on. Call it on the application thread. */
  private CompletableFuture<Long> framesInPulses(int pulses) {
    CompletableFuture<Long> frames = new CompletableFuture<>();
    new AnimationTimer() {
      private int seen;
      private long first;

      @Override
      public void handle(long now) {
        if (seen == 0) {
          first = loop.getFrameIndex();
        }
        if (seen++ == pulses) {
          stop();
          frames.complete(loop.getFrameIndex() - first);
        }
      }
    }.start();
    return frames;
  }

  private float deltaAfterStall(JavaFxAdapter adapter, long millis) throws Exception {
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

  private static final class FrameCounter implements FrameTarget {
    final AtomicInteger frames = new AtomicInteger();

    @Override
    public String name() {
      return "counter";
    }

    @Override
    public void frame(long deltaNanos) {
      frames.incrementAndGet();
    }

    @Override
    public void drain() {}

    @Override
    public void onWorkQueued(Runnable wake) {}

    @Override
    public void close() {}
  }
}
