package io.gameloop.model;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameState.DESTROYED;
import static io.gameloop.PauseReason.MENU;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.gameloop.GamePhase;
import io.gameloop.model.GameModel.Kind;
import io.gameloop.model.GameModel.Request;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Performs one program on a real loop and on the model, side by side. */
final class Run {
  /** Operations that may change what ticks, or what counts time, in the middle of a frame. */
  private static final Set<Op.Call> DISTURBING =
      EnumSet.of(
          Op.Call.TRANSITION,
          Op.Call.CANCEL_TRANSITION,
          Op.Call.ENABLE_ELEMENT,
          Op.Call.ENABLE_SCOPE,
          Op.Call.PAUSE_COROUTINE,
          Op.Call.TUNE_CHANNELS,
          Op.Call.CLOSE);

  private final Stage stage = new Stage(this::perform);
  private final GameLoop loop = stage.loop;
  private final Transitions transitions = new Transitions(stage);
  private final Channels channels = new Channels(stage);
  private final Elements elements = new Elements(stage, channels);
  private final Alarms alarms = new Alarms(stage, channels);
  private final Mail mail = new Mail(stage);
  private final SlowWork work = new SlowWork();
  private final List<Owner> scopes = new ArrayList<>();
  private int performed;

  /** Runs the program, closes the loop, and returns the trace of all that happened. */
  List<String> play(List<Op> program) {
    loop.drain();
    for (Op op : program) {
      if (op.site() == Op.Site.OUTSIDE) {
        stage.check(() -> perform(op, null));
        stage.check(transitions::catchUp);
      } else {
        stage.plant(op);
      }
      stage.throwAnyViolation();
    }
    stage.check(this::closeAndCheckTheEnd);
    stage.throwAnyViolation();
    return stage.trace();
  }

  /** Returns how many operations were reached before the loop closed. */
  int performed() {
    return performed;
  }

  private void perform(Op op, Elements.Caller caller) {
    if (stage.isClosing()) {
      return;
    }
    performed++;
    stage.trace("> " + op.call());
    stage.setCalm(stage.isCalm() && !DISTURBING.contains(op.call()));
    Dice dice = new Dice(op.dice());
    switch (op.call()) {
      case FRAME -> drive(() -> frame(ofMillis(dice.oneIn(12) ? 70 : dice.below(25))));
      case DRAIN -> drive(loop::drain);
      case SETTLE -> drive(() -> stage.quietly(() -> settleAndCheck(dice)));
      case TRANSITION -> transitions.askAtRandom(dice);
      case CANCEL_TRANSITION -> transitions.cancelAtRandom(dice);
      case ADD -> elements.addAtRandom(dice, owner(dice, caller));
      case REMOVE -> elements.removeAtRandom(dice);
      case ENABLE_ELEMENT -> elements.enableAtRandom(dice);
      case OPEN_SCOPE -> openScope(owner(dice, caller));
      case ENABLE_SCOPE -> dice.withOneOf(scopes, this::toggle);
      case CLOSE_SCOPE -> dice.withOneOf(scopes, this::close);
      case WHEN_READY -> dice.withOneOf(scopes, s -> stage.promisedByTheEnd(s.scope.whenReady()));
      case SCHEDULE -> alarms.scheduleAtRandom(dice, owner(dice, caller));
      case PAUSE_COROUTINE -> alarms.pauseAtRandom(dice);
      case CANCEL_ALARM -> alarms.cancelAtRandom(dice);
      case CANCEL_ALL -> alarms.cancelAll(owner(dice, null));
      case TUNE_CHANNELS -> channels.tuneAtRandom(dice);
      case QUEUE -> mail.postAtRandom(dice, owner(dice, caller));
      case SUBSCRIBE -> subscribe(dice, owner(dice, caller));
      case INSPECT -> inspect(dice);
      case BE_SLOW -> Optional.ofNullable(caller).ifPresent(c -> work.beginAtRandom(dice, c));
      case END_WORK -> work.endAtRandom(dice);
      case FAIL -> fail(caller);
      case CLOSE -> {
        if (dice.oneIn(3)) {
          stage.closeLoop();
        }
      }
    }
  }

  private void drive(Runnable action) {
    if (stage.isOutside()) {
      action.run();
    } else {
      assertThatIllegalStateException().isThrownBy(loop::drain);
    }
  }

  private void frame(Duration delta) {
    transitions.catchUp();
    stage.setCalm(transitions.isIdle() && !stage.isClosing());
    channels.beginFrame(delta.toNanos(), transitions);
    alarms.beginFrame();
    if (delta.equals(Channels.STEP)) {
      loop.step(1);
    } else {
      loop.frame(delta.toNanos());
    }
    if (!stage.isClosing()) {
      channels.endFrame(stage.isCalm());
      alarms.endFrame();
    }
  }

  private Owner owner(Dice dice, Elements.Caller caller) {
    if (caller != null && caller.transition() != null && dice.oneIn(2)) {
      return new Owner(caller.life().owner, caller.transition().scope(), true);
    }
    return scopes.isEmpty() || dice.oneIn(2) ? stage.root : dice.among(scopes);
  }

  private void openScope(Owner parent) {
    if (!parent.isClosed()) {
      scopes.add(new Owner(parent, parent.registry.openScope("scope" + performed), false));
    }
  }

  private void toggle(Owner owner) {
    owner.enabled = !owner.enabled;
    owner.scope.setEnabled(owner.enabled);
    if (!owner.enabled && !stage.isOutside()) {
      alarms.scopeDisabled(owner);
    }
  }

  private void close(Owner owner) {
    owner.closed = true;
    stage.promised(owner.scope.closeAsync());
  }

  private void subscribe(Dice dice, Owner owner) {
    if (owner.scope != null && !owner.isClosed()) {
      String name = "subscriber" + performed;
      owner.scope.own(loop.onSubStateChanged(label -> stage.trace(name + " hears " + label)));
      GamePhase phase = dice.among(List.of(GamePhase.values()));
      owner.scope.own(loop.hook(phase, name, () -> stage.trace(name + " ends " + phase)));
    }
    loop.setSubState("label" + performed);
  }

  /** Looking must work at any moment, and timing must change nothing that the model sees. */
  private void inspect(Dice dice) {
    assertThat(loop.snapshot().state()).isEqualTo(loop.getState());
    elements.explainAtRandom(dice);
    loop.setSystemTiming(dice.oneIn(2));
  }

  private void fail(Elements.Caller caller) {
    if (caller != null) {
      caller.life().mayFail = true;
    }
    if (!stage.isOutside()) {
      throw new Stage.PlannedFailure();
    }
  }

  private void settle() {
    work.finishAll();
    for (int frames = 0; frames < 2 || work.hasRoutines(); frames++) {
      assertThat(frames).as("frames taken to settle").isLessThan(100);
      frame(SlowWork.LONGEST_ROUTINE);
    }
    loop.drain();
    transitions.catchUp();
    stage.checkPromises();
  }

  private void settleAndCheck(Dice dice) {
    settle();
    elements.checkSettled(transitions.game);
    mail.checkDelivered(transitions.game.isStarted());
    alarms.checkCount(stage.root);
    for (Owner owner : scopes) {
      assertThat(owner.scope.isClosed()).isEqualTo(owner.isClosed());
      alarms.checkCount(owner);
    }
    scopes.removeIf(Owner::isClosed);
    if (transitions.game.isStarted() && dice.oneIn(4)) {
      elements.checkJoining(transitions.game, () -> addThreeAndDrain(dice));
    }
    if (transitions.game.isStarted() && dice.oneIn(3)) {
      elements.checkRestart(() -> transitions.ask(new Request(Kind.RESTART, MENU, DEFAULT)));
    }
  }

  private void addThreeAndDrain(Dice dice) {
    for (int i = 0; i < 3; i++) {
      elements.addAtRandom(dice, stage.root);
    }
    loop.drain();
  }

  private void closeAndCheckTheEnd() {
    stage.closeLoop();
    settle();
    assertThat(loop.getState()).isEqualTo(DESTROYED);
    assertThat(loop.whenDestroyed()).isCompleted();
    elements.checkAllDestroyed();
    mail.checkDelivered(false);
  }
}
