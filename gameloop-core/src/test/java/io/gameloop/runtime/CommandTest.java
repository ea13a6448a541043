package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameElement;
import io.gameloop.IGameTickRate;
import io.gameloop.IUpdateable;
import io.gameloop.RegisterUpdateable;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class CommandTest extends LoopFixture {
  private final class Handler<C> extends Listener implements IGameCommandHandler<C> {
    private final Class<C> type;

    Handler(String name, Class<C> type) {
      super(name, journal);
      this.type = type;
    }

    @Override
    public Class<C> getCommandType() {
      return type;
    }

    @Override
    public void handle(C command) {
      hear(command.toString(), null);
    }
  }

  private Handler<String> handler(String name) {
    return new Handler<>(name, String.class);
  }

  @Test
  void goesToEveryHandlerOfItsTypeInElementOrder() {
    loop.register(new Handler<>("any", Object.class)).low().add();
    loop.add(new Handler<>("number", Number.class));
    loop.add(new Handler<>("text", CharSequence.class));
    play();
    assertThat(loop.send("jump")).isTrue();
    loop.send(7);
    heardNothing();
    loop.drain();
    heard("text.jump any.jump number.7 any.7");
  }

  @Test
  void sharesOneQueueWithTasksWhicheverThreadSends() {
    loop.add(handler("A"));
    play();
    loop.send("one");
    other.run(() -> loop.execute(note("task")));
    other.run(() -> loop.send("two"));
    frame();
    heard("A.one task A.two");
  }

  @Test
  void commandsAreHeldUntilTheLoopIsInitializedWithoutHoldingUpTasks() {
    CompletableFuture<Void> load = work();
    loop.add(handler("A").slow("init", load));
    loop.send("one");
    loop.execute(note("task"));
    frame();
    loop.initializeAsync();
    loop.send("two");
    frame();
    heard("task A.init");
    loop.send("three");
    finish(load);
    frame();
    heard("A.one A.two A.three");
  }

  @Test
  void heldCommandsCountAgainstTheCapacity() {
    configure(config -> config.withQueueCapacity(1));
    assertThat(loop.send("held")).isTrue();
    frame();
    assertThat(loop.send("refused")).isFalse();
    play();
    frame();
    assertThat(loop.send("accepted")).isTrue();
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAY", "PAUSE", "STOP"})
  void isHandledWhateverTheState(GameState state) {
    loop.add(handler("A"), GAMEPLAY);
    reach(state);
    loop.pauseChannelAsync(GAMEPLAY);
    forget();
    loop.send("jump");
    frame();
    heard("A.jump");
  }

  @Test
  void passesByHandlersThatAreDisabledOrStillCatchingUp() {
    GameScope level = loop.openScope("level");
    level.add(handler("covered"));
    level.setEnabled(false);
    loop.add(handler("disabled")).setEnabled(false);
    loop.add(handler("A"));
    play();
    loop.add(handler("slow").slow("start", work()));
    loop.send("jump");
    frame();
    heard("slow.init slow.start A.jump");
  }

  @Test
  void handlerAddedByACommandCatchesUpBeforeTheNext() {
    loop.add(handler("A").on("one", t -> loop.add(handler("B"))));
    play();
    loop.send("one");
    loop.send("two");
    loop.drain();
    heard("A.one B.init B.start A.two B.two");
  }

  @Test
  void handlerRemovedByAnEarlierOneMissesTheCommand() {
    Listener b = handler("B");
    loop.add(handler("A").on("jump", t -> loop.remove(b)));
    loop.add(b);
    play();
    loop.send("jump");
    loop.drain();
    heard("A.jump B.stop B.destroy");
  }

  @Test
  void failingHandlerIsReportedAndSparesTheOthers() {
    loop.add(handler("A").failing("jump", boom));
    loop.add(handler("B"));
    play();
    loop.send("jump");
    frame();
    heard("A.jump B.jump");
    reportedBoom("handle");
  }

  @Test
  void commandWithNoHandlerIsCountedAndLoggedOnceForItsType() {
    play();
    Stream.of("one", 1, "two", 2).forEach(loop::send);
    frame();
    assertThat(log.warnings())
        .satisfiesExactly(
            warning -> assertThat(warning).contains("String"),
            warning -> assertThat(warning).contains("Integer"));
    assertThat(loop.stats().unhandledCommands()).isEqualTo(4);
  }

  @Test
  void registerUpdateableAddsItsElement() {
    IUpdateable element = note("update")::run;
    play();
    frame();
    other.run(() -> loop.send(new RegisterUpdateable(element)));
    frame();
    heard("update");
    assertThat(loop.contains(element)).isTrue();
    assertThat(log.lines()).isEmpty();
  }

  @Test
  void handlersFollowARuleThatHasJustBeenAdded() {
    loop.add(handler("A"));
    play();
    loop.drain();
    loop.register(new IGameElement() {}).before(Handler.class).after(Late.class).add();
    loop.add(new Late());
    loop.send("jump");
    loop.drain();
    heard("late.jump A.jump");
    assertThat(loop.stats().unhandledCommands()).isZero();
  }

  private final class Late implements IGameCommandHandler<String> {
    @Override
    public Class<String> getCommandType() {
      return String.class;
    }

    @Override
    public void handle(String command) {
      journal.add("late." + command);
    }
  }

  @Test
  void underThrowOnErrorsAFailingHandlerEndsTheDelivery() {
    configure(config -> config.withThrowOnErrors(true));
    loop.add(handler("A").failing("jump", boom));
    loop.add(handler("B"));
    play();
    loop.send("jump");
    assertThatThrownBy(loop::drain).isSameAs(boom);
    heard("A.jump");
    reportedBoom("handle");
  }

  @Test
  void commandsStillHeldAtTheCloseAreDropped() {
    loop.send("never");
    loop.drain();
    assertThat(loop.stats().queueDepth()).isOne();
    loop.close();
    assertThat(loop.stats().queueDepth()).isZero();
  }

  @Test
  void updateableThatCannotBeAddedIsReported() {
    class Unpaced implements IUpdateable, IGameTickRate {
      @Override
      public void onUpdate() {}

      @Override
      public Duration getTickInterval() {
        return Duration.ZERO;
      }
    }
    play();
    loop.send(new RegisterUpdateable(new Unpaced()));
    loop.drain();
    assertThat(takeOnlyError().callback()).isEqualTo("add");
  }
}
