package io.gameloop.model;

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
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Makes timers and sleeping coroutines, and counts down the time that each has left. One that rings
 * early has counted some time twice, and one that is overdue after a frame has lost some.
 */
final class Alarms {
  private static final int MOST = 12;

  private static final class Alarm {
    String name;
    Owner owner;
    String channel;
    long intervalNanos;
    long leftNanos;

    /** How much more it may have left, as it was halted in frames that may not count for it. */
    long doubtNanos;

    boolean repeats;
    boolean paused;
    boolean isNew = true;
    TimerHandle timer;
    CoroutineHandle coroutine;

    boolean counts() {
      return !paused && owner.isEnabled() && !owner.isClosed();
    }

    boolean isDue() {
      return counts() && !isNew && leftNanos + doubtNanos <= 0;
    }
  }

  /** In order of creation. */
  private final List<Alarm> pending = new ArrayList<>();

  private final Stage stage;
  private final Channels channels;
  private Alarm lastRung = new Alarm();
  private int made;

  Alarms(Stage stage, Channels channels) {
    this.stage = stage;
    this.channels = channels;
  }

  void scheduleAtRandom(Dice dice, Owner owner) {
    if (owner.isClosed() || pending.size() >= MOST) {
      return;
    }
    Duration interval = ofMillis(1 + dice.below(40));
    Alarm alarm = new Alarm();
    alarm.name = "alarm" + made++;
    alarm.owner = owner;
    alarm.channel = dice.among(Channels.NAMES);
    alarm.intervalNanos = interval.toNanos();
    alarm.leftNanos = alarm.intervalNanos;
    alarm.repeats = dice.oneIn(2);
    pending.add(alarm);
    stage.trace(alarm.name + " in " + interval + " of " + alarm.channel);
    Runnable ring = () -> ring(alarm);
    if (dice.oneIn(2)) {
      Routine round = waitThenRun(dice, delay(interval), ring);
      alarm.coroutine =
          owner.scheduler.startCoroutine(alarm.repeats ? round.loop() : round, alarm.channel);
      stage.promisedByTheEnd(alarm.coroutine.whenFinished());
    } else if (alarm.repeats) {
      alarm.timer = owner.scheduler.every(interval, ring, alarm.channel);
    } else {
      alarm.timer = owner.scheduler.once(interval, ring, alarm.channel);
    }
  }

  /** Returns one of several routines that all mean the same. */
  private Routine waitThenRun(Dice dice, Routine wait, Runnable ring) {
    Routine never = neverEnding(dice);
    return switch (dice.below(12)) {
      case 0 ->
          script(
              co -> {
                co.await(wait);
                ring.run();
              });
      case 1, 2 -> generator(List.of(wait, action(ring))::iterator);
      case 3, 4 -> sequence(race(never, wait), action(ring));
      case 5, 6 -> sequence(all(wait, until(() -> true)), defer(() -> action(ring)));
      case 7, 8 -> sequence(wait.andFinally(() -> {}), action(ring)).repeat(1);
      default -> sequence(wait, action(ring));
    };
  }

  private Routine neverEnding(Dice dice) {
    Routine forever = future(CompletableFuture::new);
    CoroutineHandle other = dice.among(pending).coroutine;
    return dice.among(
        List.of(
            forever,
            until(() -> false),
            frames(2).loop(),
            fixedSteps(1).repeatWhile(() -> true),
            other == null ? forever : sequence(Routine.join(other), forever)));
  }

  private void ring(Alarm alarm) {
    try {
      stage.callback(Op.Site.ALARM, alarm.name, () -> checkRing(alarm));
    } catch (Stage.PlannedFailure failure) {
      if (alarm.coroutine != null) {
        pending.remove(alarm);
      }
      throw failure;
    }
  }

  private void checkRing(Alarm alarm) {
    assertThat(pending.contains(alarm) && alarm.counts()).as("is live").isTrue();
    assertThat(channels.get(alarm.channel).began).as("its channel runs").isTrue();
    assertThat(alarm.leftNanos).as("nanoseconds left").isNotPositive();
    if (stage.isCalm()) {
      assertThat(pending.stream().filter(other -> other.isDue() && ringsFirst(other, alarm)))
          .as("alarms passed over")
          .isEmpty();
    }
    lastRung = alarm;
    alarm.leftNanos += alarm.intervalNanos;
    if (!alarm.repeats) {
      pending.remove(alarm);
    }
  }

  private boolean ringsFirst(Alarm one, Alarm other) {
    if (!one.channel.equals(other.channel)) {
      return channels.get(one.channel).began && one.channel.compareTo(other.channel) < 0;
    }
    if (one.doubtNanos > 0) {
      return false;
    }
    boolean isOlderTimer =
        one.timer != null && other.timer != null && pending.indexOf(one) < pending.indexOf(other);
    return one.leftNanos < other.leftNanos || (one.leftNanos == other.leftNanos && isOlderTimer);
  }

  void pauseAtRandom(Dice dice) {
    List<Alarm> live =
        pending.stream()
            .filter(alarm -> alarm.coroutine != null && !alarm.owner.isClosed())
            .toList();
    // A coroutine that pauses itself is the hard case, so it is favoured over chance.
    dice.withOneOf(
        live.contains(lastRung) && dice.oneIn(2) ? List.of(lastRung) : live,
        alarm -> {
          alarm.paused = !alarm.paused;
          stage.trace(alarm.name + " paused: " + alarm.paused);
          if (alarm.paused) {
            alarm.coroutine.pause();
          } else {
            alarm.coroutine.resume();
          }
          assertThat(alarm.coroutine.isPaused()).isEqualTo(alarm.paused);
        });
  }

  void cancelAtRandom(Dice dice) {
    dice.withOneOf(
        pending,
        alarm -> {
          pending.remove(alarm);
          if (alarm.timer != null) {
            stage.loop.cancel(alarm.timer);
          } else {
            alarm.coroutine.stop();
          }
        });
  }

  void cancelAll(Owner owner) {
    pending.removeIf(alarm -> alarm.owner.isWithin(owner));
    owner.scheduler.cancelAll();
  }

  void beginFrame() {
    for (Alarm alarm : pending) {
      Channels.Channel channel = channels.get(alarm.channel);
      alarm.isNew = false;
      if (channel.began && alarm.counts()) {
        alarm.leftNanos -= channel.deltaNanos;
      }
    }
  }

  /** Notes that a scope has been disabled during a frame. {@link PlayModel} checks that exactly. */
  void scopeDisabled(Owner scope) {
    for (Alarm alarm : pending) {
      if (alarm.owner.isWithin(scope)) {
        alarm.doubtNanos += channels.get(alarm.channel).deltaNanos;
      }
    }
  }

  void endFrame() {
    pending.removeIf(alarm -> alarm.owner.isClosed());
    for (Alarm alarm : pending) {
      Channels.Channel channel = channels.get(alarm.channel);
      alarm.doubtNanos += channel.began && !channel.ticked ? channel.deltaNanos : 0;
      long left = alarm.timer == null ? 0 : alarm.timer.remaining().toNanos();
      if (left > 0) {
        assertThat(left).isBetween(alarm.leftNanos, alarm.leftNanos + alarm.doubtNanos);
        alarm.leftNanos = left;
        alarm.doubtNanos = 0;
      }
      assertThat(alarm.timer != null ? alarm.timer.isPending() : !alarm.coroutine.isFinished())
          .as("%s is pending", alarm.name)
          .isTrue();
      if (stage.isCalm() && channels.get(alarm.channel).began) {
        assertThat(alarm.isDue()).as("%s is overdue", alarm.name).isFalse();
      }
    }
  }

  void checkCount(Owner owner) {
    assertThat((long) owner.scheduler.getScheduledCount())
        .isEqualTo(pending.stream().filter(alarm -> alarm.owner.isWithin(owner)).count());
  }
}
