package io.gameloop.model;

import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameClosingListener;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameTickable;
import io.gameloop.ManualScope;
import io.gameloop.Registration;
import io.gameloop.Subscription;
import io.gameloop.TimerHandle;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Plays a random game of scopes, scenes, conditions, events and timers, which halts and wakes its
 * parts from every point of a frame. It checks who is called, in what order, and with what time.
 * Slow transitions and ordering rules are left to {@link Run}.
 */
final class PlayModel {
  static final List<String> CHANNELS = List.of("Plain", "Slow", "Fixed", "Menu");
  private static final int MOST_AREAS = 7;

  private record Listener(Area area, String name, Subscription subscription) {}

  private record Alarm(Area area, String channel, TimerHandle handle) {}

  private final GameLoop loop =
      new GameLoop(
          GameLoopConfig.defaults()
              .withFixedTimestep(ofMillis(10))
              .withMaxFixedStepsPerFrame(1000)
              .withThrowOnErrors(true)
              .withLogger((level, message, cause) -> {}));
  private final Dice dice;
  private final Area root = new Area(loop);
  private final SceneModel scenes = new SceneModel(loop, root, this::populate, this::noteHalts);
  private final List<Area> areas = new ArrayList<>();
  private final List<Probe> probes = new ArrayList<>();
  private final List<Listener> listeners = new ArrayList<>();
  private final List<Alarm> alarms = new ArrayList<>();
  private final List<String> heard = new ArrayList<>();
  private final Set<String> pausedChannels = new HashSet<>();
  private Probe lastCalled;
  private Area inRunDue;
  private boolean flag;
  private boolean calm;
  private int made;
  private int calls;

  PlayModel(int seed) {
    dice = new Dice(seed);
  }

  /** Plays some frames and then closes the loop, and returns the number of calls checked. */
  int play(int frames) {
    loop.setChannelTimeScale("Slow", 0.5f);
    loop.setChannelFixed("Fixed", true);
    loop.setChannelTickWhenPaused("Menu", true);
    loop.onStateChanged(state -> noteHalts());
    loop.onChannelStateChanged((channel, state) -> setPaused(channel, state == PAUSE));
    populate(root);
    addControllers();
    loop.startAsync();
    for (int i = 0; i < frames; i++) {
      frame();
    }
    closeAfterACountdown();
    return calls;
  }

  /**
   * These act first and last in each pass, so that a scope's elements are all called or none is.
   */
  private void addControllers() {
    for (int priority : new int[] {Integer.MAX_VALUE, Integer.MIN_VALUE}) {
      loop.add((IGameEarlyTickable) delta -> maybeAct(), "Menu", priority);
      loop.add((IGameFixedTickable) delta -> maybeAct(), "Fixed", priority);
      loop.add((IGameTickable) delta -> maybeAct(), "Menu", priority);
    }
    loop.register((IGameEarlyTickable) delta -> {})
        .when(this::testConditions)
        .states(GameState.values())
        .add();
    for (GamePhase phase : GamePhase.values()) {
      loop.hook(phase, "end of pass", () -> lastCalled = null);
    }
    loop.hook(GamePhase.LATE, "act", this::maybeAct);
  }

  private void frame() {
    calm = dice.below(40) >= 12;
    maybeAct();
    if (dice.oneIn(3)) {
      loop.execute(this::maybeAct);
    }
    probes.removeIf(probe -> probe.area.isClosed());
    for (Probe probe : probes) {
      probe.isNew = false;
      probe.phases.clear();
      probe.mayTick = runs(probe);
      probe.mustTick = probe.mayTick;
    }
    loop.frame(ofMillis(dice.below(8) * 4L).toNanos());
    scenes.checkStack();
    probes.stream().filter(probe -> !probe.area.isClosed()).forEach(this::checkFrame);
  }

  /** Runs as a condition, and so at the moment when the loop tests the others. */
  private boolean testConditions() {
    for (Probe probe : probes) {
      probe.holds = holdsNow(probe);
    }
    return true;
  }

  private boolean holdsNow(Probe probe) {
    return (probe.condition == null || probe.condition.getAsBoolean())
        && (probe.onlyIn == null || probe.onlyIn == loop.getState());
  }

  private boolean runs(String channel) {
    return !isPaused(channel) && (loop.getState() == PLAY || channel.equals("Menu"));
  }

  private boolean isPaused(String channel) {
    return pausedChannels.contains(channel);
  }

  private boolean runs(Probe probe) {
    boolean channelRuns = probe.onlyIn == null ? runs(probe.channel) : !isPaused(probe.channel);
    return channelRuns && probe.area.runs();
  }

  private void noteHalts() {
    for (Probe probe : probes) {
      probe.mustTick &= runs(probe) && (probe.onlyIn == null || probe.onlyIn == loop.getState());
    }
  }

  private void called(Probe probe, GamePhase phase) {
    calls++;
    boolean steps = phase == GamePhase.FIXED && probe.channel.equals("Fixed");
    if (phase == GamePhase.RENDER) {
      assertThat(probe.area.isVisible()).as("%s is visible", probe).isTrue();
    } else {
      assertThat(runs(probe)).as("%s runs in %s", probe, phase).isTrue();
      assertThat(probe.isNew || probe.mayTick || steps).as("%s was awake", probe).isTrue();
    }
    assertThat(probe.isNew || steps || probe.holds).as("conditions of %s hold", probe).isTrue();
    if (lastCalled != null && phase != GamePhase.FIXED) {
      SceneModel.checkOrder(lastCalled, probe, phase == GamePhase.RENDER);
    }
    lastCalled = phase == GamePhase.FIXED ? null : probe;
  }

  private void checkFrame(Probe probe) {
    if (!probe.isNew && probe.holds) {
      if (probe.mustTick && (probe.onlyIn != PLAY || calm)) {
        assertThat(probe.phases)
            .as("phases of %s", probe)
            .contains(GamePhase.EARLY, GamePhase.TICK, GamePhase.LATE);
      }
      assertThat(probe.phases.contains(GamePhase.RENDER))
          .as("%s is rendered", probe)
          .isEqualTo(probe.area.isVisible());
    }
    if (probe.timer != null) {
      long step = probe.channel.equals("Slow") ? 5_000 : 10_000;
      probe.checkTime(probe.channel.equals("Fixed"), step, loop.getChannelTimeNanos(probe.channel));
    }
  }

  private void maybeAct() {
    if (calm || inRunDue != null || !dice.oneIn(3)) {
      return;
    }
    areas.removeIf(Area::isClosed);
    Area area = dice.among(areas);
    String channel = dice.among(CHANNELS);
    switch (dice.below(16)) {
      case 0 -> loop.pauseAsync();
      case 1, 2 -> loop.resumeAsync();
      case 3 -> loop.pauseChannelAsync(channel);
      case 4, 5 -> loop.resumeChannelAsync(channel);
      case 6, 7 -> toggle(area);
      case 8 -> openOrClose(area);
      case 9 -> scenes.changeAtRandom(dice);
      case 10 -> addConditional(area, channel);
      case 11 -> {
        flag = !flag;
        loop.setSubState(dice.among(List.of("", "Boss")));
        loop.setTimeScale(dice.among(List.of(0.5f, 1f, 2f)));
      }
      case 12 -> subscribeOrNot(area);
      case 13 -> publish(area);
      case 14 -> schedule(area, channel);
      default -> runDue(area.manual());
    }
  }

  private void setPaused(String channel, boolean paused) {
    pausedChannels.remove(channel);
    pausedChannels.addAll(paused ? Set.of(channel) : Set.of());
    noteHalts();
  }

  private void toggle(Area area) {
    if (area != root) {
      area.enabled = !dice.oneIn(3);
      area.scope.setEnabled(area.enabled);
      noteHalts();
    }
  }

  private void openOrClose(Area area) {
    if (areas.size() < MOST_AREAS) {
      IGameRegistry parent = area.registry;
      populate(new Area(area, dice.oneIn(3) ? parent.openManualScope("") : parent.openScope("")));
    } else if (area != root && area.scene == null) {
      area.closed = true;
      area.scope.close();
    }
  }

  private void populate(Area area) {
    areas.add(area);
    for (String channel : CHANNELS) {
      Probe probe = newProbe(area, channel);
      area.registry.add(probe, channel, probe.priority);
      probe.timer = area.scheduler.once(Probe.LONG, () -> {}, channel);
    }
  }

  private Probe newProbe(Area area, String channel) {
    probes.add(new Probe(area, channel, dice.below(2), made++, this::called));
    return probes.get(probes.size() - 1);
  }

  private void addConditional(Area area, String channel) {
    Probe probe = newProbe(area, channel);
    Registration plain = area.registry.register(probe).channel(channel).priority(probe.priority);
    switch (dice.below(3)) {
      case 0 -> {
        probe.condition = () -> flag;
        plain.when(probe.condition).add();
      }
      case 1 -> {
        probe.condition = () -> loop.getSubState().equals("Boss");
        plain.subStates("Boss").add();
      }
      default -> {
        probe.onlyIn = dice.oneIn(2) ? PLAY : PAUSE;
        plain.states(probe.onlyIn).add();
      }
    }
  }

  private void subscribeOrNot(Area area) {
    if (dice.oneIn(3) && !listeners.isEmpty()) {
      listeners.remove(dice.below(listeners.size())).subscription().close();
    } else {
      String name = "listener " + made++;
      Class<?> type = dice.among(List.of(Object.class, Number.class, Integer.class));
      listeners.add(new Listener(area, name, area.events.subscribe(type, e -> heard.add(name))));
    }
  }

  private void publish(Area area) {
    heard.clear();
    area.events.publish(1);
    assertThat(heard)
        .isEqualTo(listeners.stream().filter(l -> l.area().hears()).map(Listener::name).toList());
  }

  private void schedule(Area area, String channel) {
    Duration delay = ofMillis(1 + dice.below(30));
    if (!alarms.isEmpty() && dice.oneIn(2)) {
      Alarm alarm = dice.among(alarms);
      assertThat(alarm.handle().reschedule(delay)).isEqualTo(!alarm.area().isClosed());
      assertThat(alarm.handle().remaining())
          .isEqualTo(alarm.area().isClosed() ? Duration.ZERO : delay);
    } else {
      alarms.add(
          new Alarm(
              area, channel, area.scheduler.once(delay, () -> fired(area, channel), channel)));
    }
  }

  private void fired(Area area, String channel) {
    calls++;
    assertThat(area.runs() && runs(channel)).as("a timer in %s may fire", channel).isTrue();
    assertThat(area.manual()).isSameAs(inRunDue);
    if (inRunDue == null) {
      assertThat(loop.getCurrentPhase())
          .contains(channel.equals("Fixed") ? GamePhase.FIXED : GamePhase.SCHEDULER);
    }
    maybeAct();
  }

  private void runDue(Area manual) {
    if (manual == null) {
      return;
    }
    inRunDue = manual;
    ((ManualScope) manual.scope).runDue();
    inRunDue = null;
    for (Alarm alarm : loop.getCurrentPhase().isEmpty() ? alarms : List.<Alarm>of()) {
      boolean awake = probes.stream().anyMatch(p -> p.area == alarm.area() && p.mustTick);
      if (alarm.area().manual() == manual && awake && runs(alarm.channel())) {
        assertThat(alarm.handle().isPending() && alarm.handle().remaining().isZero())
            .as("a timer is still due after runDue")
            .isFalse();
      }
    }
  }

  private void closeAfterACountdown() {
    CompletableFuture<Void> countdown = new CompletableFuture<>();
    loop.add((IGameClosingListener) transition -> transition.waitFor(countdown));
    frame();
    CompletableFuture<Void> closed = loop.closeAsync();
    for (int i = 0; i < 10; i++) {
      frame();
    }
    assertThat(closed).isNotDone();
    countdown.complete(null);
    assertThat(closed).isCompleted();
  }
}
