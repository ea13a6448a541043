package io.gameloop.runtime;

import static io.gameloop.GameState.DESTROYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.IGameClosingListener;
import io.gameloop.host.IUpdateAdapter;
import org.junit.jupiter.api.Test;

/** An {@link OutOfMemoryError} that is thrown by hand. The reliability module fills a real heap. */
final class OutOfMemoryTest extends LoopFixture {
  private final OutOfMemoryError exhausted = new OutOfMemoryError("by hand");
  private final HandAdapter host = new HandAdapter();

  @SuppressWarnings("DoNotCallSuggester") // Throwing is what it is called for.
  private void runOut() {
    throw exhausted;
  }

  private void journalTheLog() {
    configure(config -> config.withLogger((level, message, cause) -> journal.add("log")));
  }

  @Test
  void underAnAdapterTheLogWaitsUntilTheLoopHasClosed() {
    journalTheLog();
    loop.add(listener("A"));
    play();
    loop.execute(this::runOut);
    loop.setUpdateAdapter(host);
    host.frame();
    heard("A.stop A.destroy log log");
    assertThat(takeOnlyError().cause()).isSameAs(exhausted);
    assertThat(failureOf(loop.whenDestroyed())).isSameAs(exhausted);
  }

  @Test
  void loopThatIsDrivenByHandLogsAtOnceAndLeavesTheErrorToItsCaller() {
    journalTheLog();
    loop.setUpdateAdapter(host);
    host.frame();
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    loop.execute(this::runOut);
    loop.execute(note("next"));
    assertThatThrownBy(this::frame).isSameAs(exhausted);
    heard("log");
    assertThat(takeOnlyError().cause()).isSameAs(exhausted);
    frame();
    heard("next");
  }

  @Test
  void otherFailureUnderAnAdapterIsLoggedAtOnce() {
    journalTheLog();
    loop.execute(this::explode);
    loop.execute(note("next"));
    loop.setUpdateAdapter(host);
    host.frame();
    heard("log next");
    reportedBoom("task");
  }

  @Test
  void runningOutWhileAFailureIsDescribedLeavesTheFrame() {
    RuntimeException heavy =
        new RuntimeException() {
          @Override
          public StackTraceElement[] getStackTrace() {
            throw exhausted;
          }
        };
    loop.execute(
        () -> {
          throw heavy;
        });
    assertThatThrownBy(this::frame).isSameAs(exhausted);
  }

  @Test
  void closingWorkIsNotAwaitedAfterIt() {
    loop.add((IGameClosingListener) closing -> closing.waitFor(work()));
    play();
    loop.setUpdateAdapter(host);
    loop.execute(this::runOut);
    host.frame();
    assertThat(loop.getState()).isEqualTo(DESTROYED);
    assertThat(takeOnlyError().cause()).isSameAs(exhausted);
  }
}
