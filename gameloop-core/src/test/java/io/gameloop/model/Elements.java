package io.gameloop.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopException;
import io.gameloop.GamePhase;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameRegistry;
import io.gameloop.Registration;
import io.gameloop.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Adds and removes elements, and checks which are called, in what order and with what delta. */
final class Elements {
  private static final int MOST = 12;

  /** The element's callback that is running. The transition is null for a tick or a destroy. */
  record Caller(Life life, String event, Transition transition) {}

  /** In order of registration, until destroyed. */
  private final List<Life> lives = new ArrayList<>();

  private final List<Puppet> puppets = new ArrayList<>();
  private final List<Life> calledInPass = new ArrayList<>();
  private final List<Caller> heard = new ArrayList<>();
  private final Stage stage;
  private final Channels channels;
  private List<Life> passOrder = List.of();

  Elements(Stage stage, Channels channels) {
    this.stage = stage;
    this.channels = channels;
    for (GamePhase phase : GamePhase.values()) {
      if (phase != GamePhase.FIXED) {
        stage.loop.hook(phase, "end of pass", () -> stage.check(() -> endPass(phase)));
      }
    }
  }

  private List<Life> present() {
    return lives.stream().filter(Life::isPresent).toList();
  }

  private List<Life> order() {
    return Life.inOrder(present()).orElseThrow();
  }

  private Life oldestLifeOf(Puppet puppet) {
    return lives.stream().filter(life -> life.puppet == puppet).findFirst().orElseThrow();
  }

  void addAtRandom(Dice dice, Owner owner) {
    if (puppets.isEmpty() || dice.oneIn(2)) {
      puppets.add(Puppet.atRandom(dice, puppets.size(), this));
    }
    Puppet puppet = dice.oneIn(2) ? dice.among(puppets) : puppets.get(puppets.size() - 1);
    Supplier<Class<?>> rule = () -> dice.oneIn(5) ? dice.among(Puppet.CLASSES) : Void.class;
    String channel = dice.among(Channels.NAMES);
    Life life = new Life(puppet, owner, channel, dice.below(3), rule.get(), rule.get());
    List<Life> with = new ArrayList<>(present());
    Optional<Life> already = with.stream().filter(each -> each.puppet == puppet).findAny();
    with.add(life);
    if (owner.isClosed()) {
      assertThatIllegalStateException().isThrownBy(() -> add(life));
    } else if (already.isPresent()) {
      assertThat(add(life)).isSameAs(already.get().handle);
    } else if (Life.inOrder(with).isEmpty()) {
      assertThatExceptionOfType(GameLoopException.class).isThrownBy(() -> add(life));
    } else if (with.size() <= MOST) {
      stage.trace("add " + life + " to " + channel);
      life.handle = add(life);
      lives.add(life);
    }
  }

  private static ElementHandle add(Life life) {
    IGameRegistry registry = life.owner.registry;
    if (life.before == Void.class && life.after == Void.class) {
      return registry.add(life.puppet, life.channel, life.priority);
    }
    Registration registration = registry.register(life.puppet).channel(life.channel);
    return registration.priority(life.priority).before(life.before).after(life.after).add();
  }

  void removeAtRandom(Dice dice) {
    dice.withOneOf(
        lives,
        life -> {
          boolean byElement = life.isPresent() && dice.oneIn(2);
          stage.trace("remove " + life);
          life.removed = true;
          if (byElement) {
            stage.loop.remove(life.puppet);
          } else {
            stage.loop.remove(life.handle);
          }
        });
  }

  void enableAtRandom(Dice dice) {
    dice.withOneOf(
        present(),
        life -> {
          life.enabled = !life.enabled;
          life.handle.setEnabled(life.enabled);
        });
  }

  void explainAtRandom(Dice dice) {
    dice.withOneOf(puppets, puppet -> assertThat(stage.loop.explain(puppet)).isNotBlank());
  }

  void heard(Puppet puppet, String event, Transition transition) {
    Caller caller = new Caller(oldestLifeOf(puppet), event, transition);
    stage.callback(
        Op.Site.LISTENER,
        caller.life() + "." + event,
        caller,
        () -> {
          heard.add(caller);
          caller.life().hear(event, stage.isClosing());
          if (event.equals("destroy")) {
            lives.remove(caller.life());
            stage.promised(caller.life().asyncTick);
          }
        });
  }

  Life ticked(Puppet puppet, GamePhase phase, float argument) {
    Life life = oldestLifeOf(puppet);
    stage.callback(
        Op.Site.TICK,
        life + "." + phase,
        new Caller(life, phase.name(), null),
        () -> {
          if (calledInPass.isEmpty()) {
            passOrder = order();
            if (phase == GamePhase.FIXED) {
              // A step that only some channels take has no hook, but a removal ends with any pass.
              IGameDestroyListener marker = () -> stage.check(() -> endPass(phase));
              stage.loop.remove(stage.loop.add(marker));
            }
          }
          calledInPass.add(life);
          assertThat(stage.loop.getCurrentPhase()).contains(phase);
          assertThat(life.heardInit && mayBeCalled(life, phase)).as("may be called").isTrue();
          checkArgument(channels.get(life.channel), phase, argument);
        });
    return life;
  }

  private boolean mayBeCalled(Life life, GamePhase phase) {
    boolean ticks = life.owner.isEnabled() && channels.get(life.channel).began;
    return life.isPresent()
        && life.enabled
        && (phase == GamePhase.RENDER || ticks)
        && (phase != GamePhase.SCHEDULER || life.asyncTick.isDone());
  }

  private static void checkArgument(Channels.Channel channel, GamePhase phase, float argument) {
    switch (phase) {
      case RENDER -> assertThat(argument).isNotNegative().isLessThan(1);
      case FIXED -> assertThat(argument).isCloseTo(channel.stepNanos / 1e9f, within(1e-6f));
      case SCHEDULER -> assertThat(argument).isGreaterThan(channel.deltaNanos / 1e9f - 1e-6f);
      default -> assertThat(argument).isCloseTo(channel.deltaNanos / 1e9f, within(1e-6f));
    }
  }

  private void endPass(GamePhase phase) {
    if (!stage.isClosing()) {
      assertThat(calledInPass)
          .as("order of %s", phase)
          .isEqualTo(passOrder.stream().filter(calledInPass::contains).toList());
    }
    if (stage.isCalm() && phase != GamePhase.SCHEDULER && phase != GamePhase.FIXED) {
      assertThat(lives.stream().filter(life -> life.settled && mayBeCalled(life, phase)))
          .as("elements due in %s", phase)
          .isSubsetOf(calledInPass);
    }
    calledInPass.clear();
  }

  /** With no work left, those who left are destroyed and the rest are in step with the game. */
  void checkSettled(GameModel game) {
    for (Life life : lives) {
      assertThat(life.isPresent()).as("%s is destroyed if it left", life).isTrue();
      assertThat(life.handle.isRegistered()).as("%s is registered", life).isTrue();
      assertThat(life.handle.isEnabled()).isEqualTo(life.enabled);
      assertThat(life.owner.registry.contains(life.puppet)).isTrue();
      assertThat(life.started).as("%s is started", life).isEqualTo(game.isStarted());
      assertThat(life.paused)
          .as("%s is paused", life)
          .isEqualTo(game.isStarted() && game.isPaused(life.channel));
      life.settled |= life.started;
      life.mayFail = false;
    }
  }

  /** Runs an undisturbed restart of a settled game, which must call everyone in exact order. */
  void checkRestart(Runnable restart) {
    List<Life> before = order();
    heard.clear();
    restart.run();
    // Those in a transition's scope leave on the way, which may change the order of the rest.
    if (present().size() == before.size()) {
      List<Life> reversed = new ArrayList<>(before);
      Collections.reverse(reversed);
      checkHeard(calls(reversed, "stop"), calls(before, "init"), calls(before, "start"));
    }
  }

  /** Lets elements join a settled, started game undisturbed: they catch up as one batch. */
  void checkJoining(GameModel game, Runnable addAndDrain) {
    heard.clear();
    addAndDrain.run();
    List<Life> batch = order().stream().filter(life -> !life.settled).toList();
    List<Life> paused = batch.stream().filter(life -> game.isPaused(life.channel)).toList();
    checkHeard(calls(batch, "init"), calls(batch, "start"), calls(paused, "pause"));
  }

  private static List<String> calls(List<Life> order, String event) {
    return order.stream().map(life -> life + "." + event).toList();
  }

  private void checkHeard(List<String> first, List<String> second, List<String> third) {
    assertThat(heard)
        .map(call -> call.life() + "." + call.event())
        .isEqualTo(Stream.of(first, second, third).flatMap(List::stream).toList());
  }

  void checkAllDestroyed() {
    assertThat(lives).as("elements that never heard destroy").isEmpty();
  }
}
