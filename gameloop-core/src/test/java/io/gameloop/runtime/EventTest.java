package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameState.PAUSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopError;
import io.gameloop.GameScope;
import io.gameloop.IGameEvents;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameTickable;
import io.gameloop.Registration;
import io.gameloop.Subscription;
import io.gameloop.diagnostics.SubscriptionSnapshot;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;

final class EventTest extends LoopFixture {
  private Subscription hear(IGameEvents events, Class<?> type, String name) {
    return events.subscribe(type, event -> journal.add(name));
  }

  private IGameInitListener subscriber(String name) {
    return transition -> hear(transition.scope().openScope("below"), String.class, name);
  }

  @Test
  void everyListenerOfASupertypeHasRunWhenPublishReturns() {
    hear(loop, Object.class, "object");
    hear(loop, Integer.class, "integer");
    loop.subscribe(StringBuilder.class, text -> text.append("!"));
    hear(loop, CharSequence.class, "chars");
    hear(loop, CharSequence[].class, "array");
    StringBuilder event = new StringBuilder("hit");

    loop.openScope("elsewhere").publish(event);
    heard("object chars");
    assertThat(event).hasToString("hit!");
    loop.publish(new String[0]);
    heard("object array");
  }

  /** Each class of listener is called from a place of its own, until those places run out. */
  @Test
  @SuppressWarnings("unchecked")
  void listenersOfHundredsOfClassesEachHearOnceAndInOrder() {
    List<Integer> heard = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      int number = i;
      Object ofItsOwnClass =
          Proxy.newProxyInstance(
              new ClassLoader(null) {},
              new Class<?>[] {Consumer.class},
              (proxy, method, arguments) -> heard.add(number));
      loop.subscribe(String.class, (Consumer<String>) ofItsOwnClass);
    }

    loop.publish("hit");

    assertThat(heard).isEqualTo(IntStream.range(0, 200).boxed().toList());
  }

  @Test
  void elementsHearInElementOrderAndTheOthersFollow() {
    hear(loop, String.class, "first");
    loop.register(subscriber("low")).low().add();
    loop.register(subscriber("normal")).after(Actor.class).add();
    play();
    hear(loop.openScope("scope"), String.class, "second");
    loop.register(subscriber("high")).high().add();
    loop.drain();
    loop.publish("event");
    heard("high normal low first second");

    loop.add(actor("A"), DEFAULT, -1);
    loop.publish("event");
    heard("high low normal first second");
  }

  @Test
  void disabledScopeOrElementHearsNothingButAPauseDoesNotMatter() {
    ElementHandle element = loop.add(subscriber("element"));
    GameScope level = loop.openScope("level");
    hear(level.openScope("room"), String.class, "room");
    reach(PAUSE);
    loop.publish("event");
    heard("element room");

    element.setEnabled(false);
    level.setEnabled(false);
    loop.publish("event");
    heardNothing();
    assertThat(loop.snapshot().subscriptions())
        .extracting(SubscriptionSnapshot::eventType, SubscriptionSnapshot::muted)
        .containsOnly(Tuple.tuple("java.lang.String", true))
        .hasSize(2);
  }

  @Test
  void subscriptionEndsWithItsScopeAndAClosedScopePublishesNothing() {
    GameScope level = loop.openScope("level");
    hear(level, String.class, "level");
    hear(loop, String.class, "loop");
    level.close();

    level.publish("lost");
    heardNothing();
    loop.publish("event");
    heard("loop");
    assertThat(loop.snapshot().subscriptionCount()).isEqualTo(1);
    assertThatIllegalStateException().isThrownBy(() -> hear(level, String.class, "late"));
    loop.close();
    loop.publish("too late");
    heardNothing();
  }

  @Test
  void subscriptionMadeDuringAPublishMissesItAndOneClosedIsNotCalled() {
    Subscription[] doomed = new Subscription[1];
    loop.subscribe(
        String.class,
        event -> {
          doomed[0].close();
          hear(loop, String.class, "new");
        });
    doomed[0] = hear(loop, String.class, "doomed");

    loop.publish("first");
    heardNothing();
    loop.publish("second");
    heard("new");
  }

  @Test
  void listenersOwnPublishRunsInsideItUpTo64Levels() {
    loop.subscribe(
        Integer.class,
        level -> {
          if (level < 64) {
            loop.publish(level + 1);
          }
          journal.add(level == 1 || level == 64 ? level.toString() : "");
        });

    loop.publish(1);

    assertThat(journal.take()).matches("64 +1");
  }

  @Test
  void eventsThatGoRoundAreGivenUpWithOneReportThatNamesThem() {
    int[] calls = {0};
    loop.subscribe(Boolean.class, start -> loop.publish("ping"));
    for (int i = 0; i < 2; i++) { // Without a limit for the whole, this would branch 2^64 ways.
      loop.subscribe(String.class, ping -> loop.publish(++calls[0]));
      loop.subscribe(Integer.class, pong -> loop.publish("ping"));
    }
    hear(loop, Boolean.class, "given up");
    hear(loop, Long.class, "afterwards");

    loop.publish(true);

    assertThat(takeOnlyError().cause())
        .hasMessageContainingAll("java.lang.Boolean, because", "java.lang.String", "Integer");
    assertThat(calls[0]).isEqualTo(32);
    loop.publish(1L);
    heard("afterwards");
  }

  @Test
  void listenerThatThrowsIsReportedAndTheOthersStillHear() {
    Consumer<String> broken = event -> explode();
    loop.subscribe(String.class, broken);
    hear(loop, String.class, "other");

    loop.publish("event");

    heard("other");
    assertThat(takeOnlyError())
        .returns(broken, GameLoopError::source)
        .returns("event", GameLoopError::callback);
  }

  @Test
  void publishIsNoPass() {
    loop.subscribe(String.class, event -> loop.pauseAsync());
    loop.add((IGameTickable) delta -> loop.publish("event"));
    loop.add(actor("A"));
    play();

    frame();

    heard("A.tick A.pause");
  }

  @Test
  void callsFromAnotherThreadAreQueuedInOrder() {
    frame();
    other.run(
        () -> {
          loop.publish("missed");
          loop.subscribe(String.class, event -> journal.add(event + ":" + loop.isLoopThread()));
          hear(loop, String.class, "withdrawn").close();
          loop.publish("heard");
        });
    heardNothing();

    frame();

    heard("heard:true");
  }

  @Test
  void badArgumentsAreRefused() {
    assertThatNullPointerException().isThrownBy(() -> loop.publish(null)).withMessage("event");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.subscribe(int.class, event -> {}))
        .withMessageContaining("primitive type int");
  }

  @Test
  void reportNamesTheEventsOfTheCircleInOrderButNotThoseThatLedIntoIt() {
    loop.subscribe(Character.class, event -> loop.publish("text"));
    loop.subscribe(String.class, event -> loop.publish(1));
    loop.subscribe(Integer.class, event -> loop.publish(1L));
    loop.subscribe(Long.class, event -> loop.publish("text"));
    loop.publish('c');
    assertThat(takeOnlyError().cause())
        .hasMessageContaining("round are java.lang.Integer, java.lang.Long, java.lang.String.");
  }

  @Test
  void eventThatNoOneHearsMayBePublishedAtTheDeepestLevel() {
    loop.subscribe(Integer.class, level -> loop.publish(level < 64 ? (Object) (level + 1) : "end"));
    loop.publish(1);
    assertThat(takeErrors()).isEmpty();
  }

  @Test
  void listenersOfElementsFollowAChangeOfTheOrder() {
    for (String name : List.of("A", "B", "C")) {
      Listener element =
          listener(name)
              .on("init", init -> init.scope().subscribe(String.class, e -> journal.add(name)));
      Registration registration = loop.register(element);
      (name.equals("B") ? registration.after(Stopwatch.class) : registration).add();
    }
    play();
    loop.publish("before");
    heard("A B C");
    ElementHandle blocker = loop.register(new Stopwatch()).low().add();
    loop.publish("held back");
    heard("A C B");
    loop.remove(blocker);
    loop.publish("after");
    heard("A B C");
  }

  @Test
  void snapshotSaysWhichSubscriptionsAreMuted() {
    GameScope muted = loop.openScope("muted");
    loop.subscribe(String.class, event -> {});
    muted.subscribe(String.class, event -> {});
    muted.setEnabled(false);
    assertThat(loop.snapshot().subscriptions())
        .extracting(SubscriptionSnapshot::muted)
        .containsExactly(false, true);
  }
}
