package io.gameloop.internal.inspect;

import io.gameloop.GamePhase;
import io.gameloop.IGameElement;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.error.ErrorCounter;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.kernel.Kernel;
import io.gameloop.internal.lifecycle.Entry;
import io.gameloop.internal.lifecycle.Game;
import io.gameloop.internal.lifecycle.Transitions;
import io.gameloop.internal.monitor.FrameMonitor;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.tick.ElementCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Says why an element is not ticking, with every cause that holds. */
public final class Explainer {
  private final Kernel kernel;
  private final Entry entry;
  private final ElementCalls member;
  private final List<String> causes = new ArrayList<>();
  private final List<String> caveats = new ArrayList<>();

  private Explainer(Kernel kernel, Entry entry) {
    this.kernel = kernel;
    this.entry = entry;
    this.member = entry.member();
  }

  /** For any thread. */
  public static String explain(Kernel kernel, IGameElement element) {
    String name = element.getClass().getName();
    return kernel.thread.inspect(
        () -> {
          Entry entry = kernel.lifecycle.roster().find(element);
          return entry == null ? unregistered(kernel, name) : explain(kernel, entry);
        },
        holder ->
            name
                + " is not ticking, because the loop is stuck in one callback"
                + (holder == null ? "." : " on thread " + Text.quote(holder.getName()) + "."));
  }

  private static String unregistered(Kernel kernel, String name) {
    String more = "";
    if (kernel.isDestroyed()) {
      more = ", and the loop is destroyed";
    } else if (kernel.thread.inbox().depth() > 0) {
      more = " (an add from another thread takes effect in the next frame)";
    }
    return name + " is not ticking, because it is not registered" + more + ".";
  }

  /** On the loop thread. */
  static String explain(Kernel kernel, Entry entry) {
    return new Explainer(kernel, entry).sentence();
  }

  private String sentence() {
    checkInterfaces();
    checkFrames();
    checkGame();
    checkChannel();
    checkSwitches();
    checkCatchingUp();
    checkPacing();
    String subject = member.type().getName();
    if (!causes.isEmpty()) {
      causes.addAll(caveats);
      return subject + " is not ticking, because " + list(causes) + ".";
    }
    String ticking = subject + " is ticking in channel " + Text.quote(member.channel().name());
    return ticking + (caveats.isEmpty() ? "" : ", but " + list(caveats)) + ".";
  }

  private static String list(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join("; ", items.subList(0, last)) + "; and " + items.get(last);
  }

  private void checkInterfaces() {
    Set<GamePhase> phases = member.phases();
    if (phases.isEmpty()) {
      causes.add("it implements no tick interface, such as IGameTickable");
    } else if (phases.equals(Set.of(GamePhase.RENDER))) {
      causes.add("it implements no tick interface, and is only rendered");
    }
  }

  private void checkFrames() {
    FrameMonitor monitor = kernel.monitor;
    String remedy =
        kernel.thread.hasAdapter()
            ? " by its adapter"
            : " (the loop has no adapter: set one, or call frame)";
    if (monitor.framesStarted() == 0) {
      causes.add("no frames have been supplied" + remedy);
    } else if (monitor.framesStarted() == monitor.framesEnded()) {
      long idle = monitor.nanosSinceFrameStarted();
      if (idle > Math.max(kernel.thread.slowWaitNanos(), 3 * monitor.period())) {
        causes.add("no frames have been supplied for " + Text.duration(idle) + remedy);
      }
    }
  }

  private void checkGame() {
    Game game = kernel.lifecycle.game();
    if (kernel.channels.isPlaying() || member.channel().ticksWhenPaused()) {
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
    Transitions transitions = kernel.lifecycle.transitions();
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

  private void checkChannel() {
    Channel channel = member.channel();
    if (channel.isPaused() || channel.isPauseWanted()) {
      causes.add("its channel " + Text.quote(channel.name()) + " is paused");
    }
    if (channel.isPaused() != channel.isPauseWanted()) {
      addRunningTransition();
    }
    if (channel.scale() == 0) {
      caveats.add("its channel's time scale is 0");
    }
    boolean fixed = member.phases().contains(GamePhase.FIXED);
    if (kernel.channels.scale() == 0 && (fixed || !channel.isUnscaled())) {
      caveats.add("the loop's time scale is 0" + (fixed ? ", so there are no fixed steps" : ""));
    }
  }

  private void checkSwitches() {
    if (!entry.isEnabled()) {
      causes.add("the element is disabled");
    }
    for (ScopeNode owner = entry.owner(); owner != null; owner = owner.parent()) {
      if (!owner.isEnabled()) {
        causes.add("its " + owner + " is disabled");
      }
      if (owner.isOnHold()) {
        causes.add("its " + owner + " belongs to a level whose starter is not started");
      }
    }
  }

  private void checkCatchingUp() {
    String listener = entry.heldUpBy();
    if (listener != null) {
      causes.add("it is catching up, and waiting on " + listener);
    } else if (entry.isParked() && !entry.owner().isWithheld()) {
      causes.add("it was added again, and is waiting on the work of its own onStopGame");
    } else if (entry.isCatchingUp() || entry.awaitsFirstInit()) {
      causes.add(entry.awaitsFirstInit() ? "its init is not done" : "it has not caught up yet");
      addRunningTransition();
    }
  }

  private void checkPacing() {
    long interval = entry.placement().tickInterval();
    if (interval > 0) {
      caveats.add("it is thinned by its tick rate to once in " + Text.duration(interval));
    }
    if (member.isSkippedByBudget()) {
      caveats.add(
          "it was skipped by the tick budget of " + Text.duration(kernel.settings.budgetNanos()));
    }
    if (member.isAwaitingAsyncWork()) {
      caveats.add("the future of its last tickAsync is not done");
    }
    ErrorCounter errorCounter = member.errorCounter();
    long failing = member.framesFailing();
    if (errorCounter != null && failing > 0) {
      String when = failing == 1 ? "in the last frame" : "every frame, " + failing + " in a row";
      caveats.add("it is throwing " + when + " (" + errorCounter.last() + ")");
    }
  }
}
