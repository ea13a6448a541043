package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.defer;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.fixedSteps;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.future;
import static io.gameloop.coroutine.Routine.generator;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.script;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.gameloop.ElementHandle;
import io.gameloop.GamePhase;
import io.gameloop.IGameElement;
import io.gameloop.IGameTickRate;
import io.gameloop.RegisterUpdateable;
import io.gameloop.coroutine.Routine;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Arguments are checked on the calling thread, whether or not it is the loop's. */
@SuppressWarnings("CheckReturnValue") // These calls throw before they have a result.
final class ArgumentTest extends LoopFixture {
  private static final IGameElement ELEMENT = new IGameElement() {};
  private static final Runnable ACTION = Thread::onSpinWait;
  private static final Duration SECOND = ofSeconds(1);
  private static final Routine WAIT = frames(1);

  private static Arguments misuse(String expectedInMessage, Consumer<GameLoop> call) {
    return arguments(expectedInMessage, call);
  }

  static Stream<Arguments> nulls() {
    return Stream.of(
        misuse("config", loop -> new GameLoop(null)),
        misuse("adapter", loop -> loop.setUpdateAdapter(null)),
        misuse("reason", loop -> loop.pauseFor(null)),
        misuse("reason", loop -> loop.resumeFor(null)),
        misuse("subState", loop -> loop.setSubState(null)),
        misuse("listener", loop -> loop.onStateChanged(null)),
        misuse("listener", loop -> loop.onSubStateChanged(null)),
        misuse("listener", loop -> loop.onChannelStateChanged(null)),
        misuse("listener", loop -> loop.onError(null)),
        misuse("element", loop -> loop.add(null)),
        misuse("element", loop -> loop.add(null, UI)),
        misuse("element", loop -> loop.add(null, UI, 1)),
        misuse("element", loop -> loop.register(null)),
        misuse("element", loop -> loop.contains(null)),
        misuse("element", loop -> loop.remove((IGameElement) null)),
        misuse("handle", loop -> loop.remove((ElementHandle) null)),
        misuse("type", loop -> loop.register(ELEMENT).before(null)),
        misuse("type", loop -> loop.register(ELEMENT).after(null)),
        misuse("name", loop -> loop.openScope(null)),
        misuse("resource", loop -> loop.openScope("level").own(null)),
        misuse("delay", loop -> loop.once(null, ACTION)),
        misuse("action", loop -> loop.once(SECOND, null)),
        misuse("interval", loop -> loop.every(null, ACTION)),
        misuse("action", loop -> loop.every(SECOND, null)),
        misuse("handle", loop -> loop.cancel(null)),
        misuse("task", loop -> loop.execute(null)),
        misuse("task", loop -> loop.call(null)),
        misuse("command", loop -> loop.send(null)),
        misuse("phase", loop -> loop.hook(null, "name", ACTION)),
        misuse("name", loop -> loop.hook(GamePhase.TICK, null, ACTION)),
        misuse("action", loop -> loop.hook(GamePhase.TICK, "name", null)),
        misuse("routine", loop -> loop.startCoroutine(null)),
        misuse("updateable", loop -> new RegisterUpdateable(null)),
        misuse("action", loop -> action(null)),
        misuse("channelTime", loop -> delay(null)),
        misuse("condition", loop -> until(null)),
        misuse("work", loop -> future(null)),
        misuse("other", loop -> Routine.join(null)),
        misuse("steps", loop -> sequence(WAIT, null)),
        misuse("branches", loop -> all(WAIT, null)),
        misuse("branches", loop -> race(WAIT, null)),
        misuse("next", loop -> defer(null)),
        misuse("steps", loop -> generator(null)),
        misuse("body", loop -> script(null)),
        misuse("condition", loop -> WAIT.repeatWhile(null)),
        misuse("cleanUp", loop -> WAIT.andFinally(null)));
  }

  static Stream<Arguments> valuesOutOfRange() {
    return Stream.of(
        misuse("-1.5", loop -> loop.setTimeScale(-1.5f)),
        misuse("NaN", loop -> loop.setTimeScale(Float.NaN)),
        misuse("Infinity", loop -> loop.setTimeScale(Float.POSITIVE_INFINITY)),
        misuse("-1.5", loop -> loop.setChannelTimeScale(UI, -1.5f)),
        misuse("NaN", loop -> loop.setChannelTimeScale(UI, Float.NaN)),
        misuse("Infinity", loop -> loop.setChannelTimeScale(UI, Float.POSITIVE_INFINITY)),
        misuse("-7", loop -> loop.once(ofSeconds(-7), ACTION)),
        misuse("-7", loop -> loop.every(ofSeconds(-7), ACTION)),
        misuse("0", loop -> loop.every(Duration.ZERO, ACTION)),
        misuse("0", loop -> loop.add((IGameTickRate) () -> Duration.ZERO)),
        misuse("-7", loop -> loop.frame(-7)),
        misuse("-7", loop -> loop.step(-7)),
        misuse("-7", loop -> delay(ofSeconds(-7))),
        misuse("-7", loop -> frames(-7)),
        misuse("-7", loop -> fixedSteps(-7)),
        misuse("-7", loop -> WAIT.repeat(-7)));
  }

  static Stream<BiConsumer<GameLoop, String>> callsThatTakeAChannel() {
    return Stream.of(
        GameLoop::pauseChannelAsync,
        GameLoop::resumeChannelAsync,
        GameLoop::getChannelState,
        GameLoop::getChannelTimeScale,
        GameLoop::getInterpolationAlpha,
        (loop, channel) -> loop.setChannelTimeScale(channel, 1),
        (loop, channel) -> loop.setChannelTickWhenPaused(channel, true),
        (loop, channel) -> loop.setChannelUnscaled(channel, true),
        (loop, channel) -> loop.add(ELEMENT, channel),
        (loop, channel) -> loop.add(ELEMENT, channel, 1),
        (loop, channel) -> loop.register(ELEMENT).channel(channel),
        (loop, channel) -> loop.once(SECOND, ACTION, channel),
        (loop, channel) -> loop.every(SECOND, ACTION, channel),
        (loop, channel) -> loop.startCoroutine(WAIT, channel));
  }

  private void refusedOnBothThreads(Class<?> type, String text, Consumer<GameLoop> call) {
    Runnable check =
        () ->
            assertThatThrownBy(() -> call.accept(loop))
                .isInstanceOf(type)
                .hasMessageContaining(text);
    loop.drain();
    check.run();
    other.run(check);
    loop.drain();
    assertThat(loop.contains(ELEMENT)).isFalse();
    assertThat(loop.getScheduledCount()).isZero();
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("nulls")
  void nullIsRefusedByTheParametersName(String parameter, Consumer<GameLoop> call) {
    refusedOnBothThreads(NullPointerException.class, parameter, call);
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("valuesOutOfRange")
  void valueOutOfRangeIsRefusedAndShown(String value, Consumer<GameLoop> call) {
    refusedOnBothThreads(IllegalArgumentException.class, value, call);
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("callsThatTakeAChannel")
  void channelMustBeNeitherNullNorBlank(BiConsumer<GameLoop, String> call) {
    refusedOnBothThreads(NullPointerException.class, "channel", game -> call.accept(game, null));
    refusedOnBothThreads(IllegalArgumentException.class, "blank", game -> call.accept(game, " \t"));
  }
}
