package io.gameloop.internal.inspect;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameElement;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.element.Condition;
import io.gameloop.internal.element.Element;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.error.ErrorCounter;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.monitor.FrameMonitor;
import io.gameloop.internal.scope.Restriction;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.SequenceQueue;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.ConditionSpec;
import io.gameloop.internal.tick.ElementCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says why an element is not ticking, with every cause that holds. */
public final class Explainer {
  private final LoopThread thread;
  private final GameStatus game;
  private final ElementRegistry elements;
  private final SequenceQueue transitions;
  private final Channels channels;
  private final FrameMonitor monitor;
  private final long budgetNanos;
  private final List<String> causes = new ArrayList<>();
  private final List<String> caveats = new ArrayList<>();

  public Explainer(
      LoopThread thread,
      GameStatus game,
      ElementRegistry elements,
      SequenceQueue transitions,
      Channels channels,
      FrameMonitor monitor,
      long budgetNanos) {
    this.thread = thread;
    this.game = game;
    this.elements = elements;
    this.transitions = transitions;
    this.channels = channels;
    this.monitor = monitor;
    this.budgetNanos = budgetNanos;
  }

  /** Any thread may call it, one at a time. */
  public String explain(IGameElement instance) {
    String name = instance.getClass().getName();
    return thread.inspect(
        () -> {
          Element element = elements.find(instance);
          return element == null ? unregistered(name) : explain(element);
        },
        holder ->
            name
                + " is not ticking, because the loop is stuck in one callback"
                + (holder == null ? "." : " on thread " + Text.quote(holder.getName()) + "."));
  }

  private String unregistered(String name) {
    String more = "";
    if (game.isDestroyed()) {
      more = ", and the loop is destroyed";
    } else if (thread.queue().depth() > 0) {
      more = " (an add from another thread takes effect in the next frame)";
    }
    return name + " is not ticking, because it is not registered" + more + ".";
  }

  /** For the loop thread. */
  String explain(Element element) {
    ElementCalls calls = element.calls();
    causes.clear();
    caveats.clear();
    checkInterfaces(calls);
    checkFrames();
    if (game.isRestoring()) {
      causes.add("a save is being restored");
    }
    checkConditions(element);
    if (element.spec().conditions().states() == 0) {
      checkGame(calls);
    }
    checkChannel(calls);
    checkSwitches(element);
    checkCatchingUp(element);
    checkPacing(element, calls);
    String subject = calls.type().getName();
    if (!causes.isEmpty()) {
      causes.addAll(caveats);
      return subject + " is not ticking, because " + list(causes) + ".";
    }
    String ticking = subject + " is ticking in channel " + Text.quote(calls.channel().name());
    return ticking + (caveats.isEmpty() ? "" : ", but " + list(caveats)) + ".";
  }

  /** Returns whether the element that was last explained is ticking. */
  boolean wasTicking() {
    return causes.isEmpty();
  }

  private static String list(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join("; ", items.subList(0, last)) + "; and " + items.get(last);
  }

  private void checkInterfaces(ElementCalls calls) {
    Set<GamePhase> phases = calls.phases();
    if (phases.isEmpty()) {
      causes.add("it implements no tick interface, such as IGameTickable");
    } else if (phases.equals(Set.of(GamePhase.RENDER))) {
      causes.add("it implements no tick interface, and is only rendered");
    }
  }

  private void checkFrames() {

    String remedy =
        thread.hasAdapter()
            ? " by its adapter"
            : " (the loop has no adapter: set one, or call frame)";
    if (monitor.framesStarted() == 0) {
      causes.add("no frames have been supplied" + remedy);
    } else if (monitor.framesStarted() == monitor.framesEnded()) {
      long idle = monitor.nanosSinceFrameStarted();
      if (idle > Math.max(thread.slowWaitNanos(), 3 * monitor.period())) {
        causes.add("no frames have been supplied for " + Text.duration(idle) + remedy);
      }
    }
  }

  private void checkConditions(Element element) {
    Condition condition = element.condition();
    if (condition == null) {
      return;
    }
    ConditionSpec spec = element.spec().conditions();
    GameState state = game.stateForConditions();
    if (!spec.allows(state)) {
      causes.add("it runs only in " + statesOf(spec) + ", and the game is in " + state);
    } else if (!condition.survivesOngoingHalt()) {
      addRunningTransition();
    } else if (spec.states() != 0
        && element.calls().takesSteps()
        && !element.calls().channel().runs(channels.isPlaying())) {
      caveats.add("its fixedTick needs its channel to run");
    }
    if (!spec.allows(game.subState())) {
      causes.add(
          "it runs only in the sub-state "
              + subStatesOf(spec)
              + ", and the sub-state is "
              + Text.quote(game.subState()));
    }
    BooleanSupplier failed = condition.failedTest();
    if (failed != null) {
      causes.add("its when condition " + failed.getClass().getName() + " was false");
    }
  }

  static String statesOf(ConditionSpec spec) {
    return spec.listStates().stream().map(GameState::name).collect(Collectors.joining(" or "));
  }

  static String subStatesOf(ConditionSpec spec) {
    return spec.subStates().stream().map(Text::quote).collect(Collectors.joining(" or "));
  }

  private void checkGame(ElementCalls calls) {
    if (channels.isPlaying() || calls.channel().ticksWhenPaused()) {
      return;
    }
    switch (game.state()) {
      case OFF -> causes.add("the game is not started");
      case STOP -> causes.add("the game is stopped, and not started again");
      default -> {
        if (!game.pauseReasons().isEmpty()) {
          String reasons =
              game.pauseReasons().stream()
                  .map(reason -> Text.oneLine(reason.name()))
                  .collect(Collectors.joining(", "));
          causes.add("the game is paused for " + reasons);
        }
      }
    }
    addRunningTransition();
  }

  private void addRunningTransition() {

    String running = transitions.runningName();
    String listener = transitions.awaitedListener();
    if (running != null) {
      String cause =
          Text.oneLine(running) + (listener == null ? " is running" : " is waiting on " + listener);
      if (!causes.contains(cause)) {
        causes.add(cause);
      }
    }
  }

  private void checkChannel(ElementCalls calls) {
    Channel channel = calls.channel();
    if (channel.isPaused() || channel.isPauseWanted()) {
      causes.add("its channel " + Text.quote(channel.name()) + " is paused");
    }
    if (channel.isPaused() != channel.isPauseWanted()) {
      addRunningTransition();
    }
    if (channel.scale() == 0) {
      caveats.add("its channel's time scale is 0");
    }
    boolean fixed = calls.phases().contains(GamePhase.FIXED);
    if (channels.scale() == 0 && (fixed || !channel.isUnscaled())) {
      caveats.add("the loop's time scale is 0" + (fixed ? ", so there are no fixed steps" : ""));
    }
  }

  private void checkSwitches(Element element) {
    if (!element.isEnabled()) {
      causes.add("the element is disabled");
    }
    for (ScopeNode scope = element.scope(); scope != null; scope = scope.parent()) {
      for (Restriction restriction : Restriction.values()) {
        String cause = scope.hasOwn(restriction) ? describe(restriction) : null;
        if (cause != null) {
          (restriction == Restriction.HIDDEN ? caveats : causes).add("its " + scope + " " + cause);
        }
      }
    }
    if (element.awaitsFrame()) {
      causes.add("it was woken during this frame, and ticks from the next");
    }
  }

  private static @Nullable String describe(Restriction restriction) {
    return switch (restriction) {
      case DISABLED -> "is disabled";
      case COVERED -> "is disabled while it is covered by a scene that pauses those below";
      case ON_HOLD -> "belongs to a level whose starter is not started";
      case LOADING -> "is a scene that is still entering, behind its loading screen";
      case HIDDEN -> "is not rendered, being below an opaque scene";
      case AWAITS_FRAME, AWAITS_STEP -> null;
    };
  }

  private void checkCatchingUp(Element element) {
    String listener = element.heldUpBy();
    if (listener != null) {
      causes.add("it is catching up, and waiting on " + listener);
    } else if (element.isOnHold() && !element.scope().has(Restriction.ON_HOLD)) {
      causes.add("it was added again, and is waiting on the work of its own onStopGame");
    } else if (element.isCatchingUp() || element.awaitsFirstInit()) {
      causes.add(element.awaitsFirstInit() ? "its init is not done" : "it has not caught up yet");
      addRunningTransition();
    }
  }

  private void checkPacing(Element element, ElementCalls calls) {
    long interval = element.spec().tickInterval();
    if (interval > 0) {
      caveats.add("it is thinned by its tick rate to once in " + Text.duration(interval));
    }
    if (calls.isSkippedByBudget()) {
      caveats.add("it was skipped by the tick budget of " + Text.duration(budgetNanos));
    }
    if (calls.isAwaitingAsyncWork()) {
      caveats.add("the future of its last tickAsync is not done");
    }
    ErrorCounter errorCounter = calls.errorCounter();
    long failing = calls.framesFailing();
    if (errorCounter != null && failing > 0) {
      String when = failing == 1 ? "in the last frame" : "every frame, " + failing + " in a row";
      caveats.add("it is throwing " + when + " (" + errorCounter.last() + ")");
    }
  }
}
