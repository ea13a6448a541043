package io.gameloop.internal.save;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.IGameSaveable;
import io.gameloop.TimerHandle;
import io.gameloop.internal.element.Element;
import io.gameloop.internal.element.ListeningElement;
import io.gameloop.internal.element.Saveables;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.order.OrderNode;
import io.gameloop.internal.order.Tie;
import io.gameloop.internal.scope.Scheduled;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.timer.Timer;
import io.gameloop.tools.IStateSource;
import io.gameloop.tools.LoopState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Puts one saved state into a loop. It works between frames, in rounds: the saveables that are
 * there get their parts, whatever they add or remove settles, and then the new ones get theirs.
 */
final class Restore {
  /** Saveables that keep adding others would otherwise never let it end. */
  private static final int MOST_ROUNDS = 1000;

  /** A saveable, with the part that it is given and the state that has been read from that. */
  private record Claim(Element saveable, LoopState.Part part, Object state) {}

  private final SaveContext loop;
  private final IStateSource source;
  private final LoopState saved;
  private final List<Timer> timers;

  // Most restores take one round and find each part at its saveable's position. They look nothing
  // up, so this map and this set are filled only on demand.
  private final Map<String, LoopState.Part> partsByKey = new HashMap<>();
  private final Set<Element> seen = new HashSet<>();

  /** The saveables of the last round, until {@link #seen()} takes them. */
  private final List<Element> justSeen = new ArrayList<>();

  private final List<Claim> claims = new ArrayList<>();

  /** The saveables as they last were with none left to have its turn, or null. */
  private @Nullable Saveables allSeen;

  // Only the changes that it brings about itself are waited for. An earlier one may wait for it.
  private final long earlierSceneChanges;
  private final long earlierRemovals;

  private int rounds;
  private boolean changed;
  private @Nullable LoopState leftOver;

  private Restore(SaveContext loop, IStateSource source, @Nullable List<Timer> timers) {
    this.loop = loop;
    this.source = source;
    this.saved = source.state();
    this.earlierSceneChanges = loop.sceneChanges().accepted();
    this.earlierRemovals = loop.removals().begun();
    this.timers = timers != null ? timers : new ArrayList<>();
    for (int i = this.timers.size(); i < saved.timers().size(); i++) {
      this.timers.add(Timer.unbound(loop.scheduler(), loop.root(), saved.timers().get(i)));
    }
  }

  static Restore of(SaveContext loop, IStateSource source) {
    return new Restore(loop, source, null);
  }

  /** Prepares the way back to a capture of this very loop, whose timers keep their handles. */
  static Restore back(SaveContext loop, LoopCapture capture) {
    IStateSource asItIs =
        new IStateSource() {
          @Override
          public LoopState state() {
            return capture.state();
          }

          @Override
          public Object readState(
              LoopState.Part part, IGameSaveable<?> saveable, IntFunction<TimerHandle> timers) {
            return part.state();
          }

          @Override
          public Object readCommand(Object stored, Set<Class<?>> handledTypes) {
            return stored;
          }
        };
    return new Restore(loop, asItIs, capture.savedTimers());
  }

  static GameLoopException failure(Element saveable, String method, Throwable cause) {
    return new GameLoopException(
        "The saveable "
            + Text.quote(keyOf(saveable))
            + " ("
            + saveable.spec().type().getName()
            + ") failed in "
            + method
            + ": "
            + cause,
        cause);
  }

  private static String keyOf(Element saveable) {
    return requireNonNull(saveable.spec().saving()).key();
  }

  /** Returns whether the changes that are under way must finish before it can go on. */
  boolean isWaiting() {
    return !loop.catchUp().isIdle()
        || (loop.sceneChanges().accepted() != earlierSceneChanges && !loop.sceneChanges().isIdle())
        || (loop.removals().begun() != earlierRemovals && !loop.removals().isIdle());
  }

  /** Returns whether it has changed the game, so that a failure must be undone. */
  boolean hasChanged() {
    return changed;
  }

  /** Returns what found no place, once it is done, and null until then. */
  @Nullable LoopState leftOver() {
    return leftOver;
  }

  /** Runs one round, or if no new saveables have come, the last step. */
  void advance() {
    List<Claim> fresh = readNewParts();
    if (fresh.isEmpty() && changed) {
      finish();
      return;
    }
    if (++rounds > MOST_ROUNDS) {
      throw new GameLoopException(
          "Saveables were still being added after "
              + MOST_ROUNDS
              + " rounds of restoring, the last with the key "
              + Text.quote(fresh.get(0).part().key())
              + ". A restore() probably replaces its own element.");
    }
    if (!changed) {
      begin();
    }
    claims.addAll(fresh);
    long orderBefore = loop.order().version();
    restoreTies();
    if (loop.order().version() != orderBefore) {
      fresh.sort(Comparator.comparing(claim -> claim.saveable().calls(), OrderNode.IN_ORDER));
    }
    for (Claim claim : fresh) {
      if (claim.saveable().isRegistered()) {
        restore(claim);
      }
    }
  }

  private List<Claim> readNewParts() {
    List<Claim> fresh = new ArrayList<>();
    Saveables saveables = loop.elements().saveables();
    if (saveables == allSeen) {
      return fresh;
    }
    allSeen = saveables;
    Set<Element> earlier = seen();
    List<LoopState.Part> parts = saved.parts();
    boolean sameCount = parts.size() == saveables.elements().size();
    if (!sameCount) {
      partsByKey(); // It refuses a repeated key, even one that no saveable has.
    }
    for (int i = 0; i < saveables.elements().size(); i++) {
      Element saveable = saveables.elements().get(i);
      if (saveable.isOnHold() || saveable.awaitsFirstInit()) {
        allSeen = null;
        continue;
      }
      if (earlier.contains(saveable)) {
        continue;
      }
      justSeen.add(saveable);
      String key = keyOf(saveable);
      LoopState.Part part =
          sameCount && parts.get(i).key().equals(key) ? parts.get(i) : partsByKey().get(key);
      if (part != null) {
        Object state = source.readState(part, saveables.instance(i), this::handle);
        fresh.add(new Claim(saveable, part, state));
      }
    }
    return fresh;
  }

  private Map<String, LoopState.Part> partsByKey() {
    if (partsByKey.isEmpty()) {
      for (LoopState.Part part : saved.parts()) {
        if (partsByKey.put(part.key(), part) != null) {
          throw new GameLoopException(
              "The save has two parts with the key " + Text.quote(part.key()));
        }
      }
    }
    return partsByKey;
  }

  /** Returns the saveables that have had their turn, whether or not there was a part for them. */
  private Set<Element> seen() {
    seen.addAll(justSeen);
    justSeen.clear();
    return seen;
  }

  TimerHandle handle(int index) {
    if (index < 0 || index >= timers.size()) {
      throw new GameLoopException("The save has no timer with the number " + index);
    }
    return timers.get(index);
  }

  /** The clocks come first too, so that saveables read the saved time as they are restored. */
  private void begin() {
    changed = true;
    long timestep = saved.clocks().timestepNanos();
    if (timestep != loop.channels().stepNanos()) {
      loop.errors()
          .log()
          .warn(
              "The save was made with a fixed timestep of "
                  + timestep
                  + " ns, and this loop has "
                  + loop.channels().stepNanos()
                  + " ns, so play will not go on exactly as it did.");
    }
    SavedClocks.restore(loop, saved.clocks());
    loop.game().setSubState(saved.clocks().subState());
  }

  private void restoreTies() {
    if (areTiesAsSaved()) {
      return;
    }
    Map<Integer, List<Claim>> byPriority = new HashMap<>();
    for (Claim claim : claims) {
      if (claim.saveable().isRegistered()) {
        int priority = claim.saveable().spec().priority();
        byPriority.computeIfAbsent(priority, key -> new ArrayList<>()).add(claim);
      }
    }
    for (List<Claim> tied : byPriority.values()) {
      tied.sort(Comparator.comparingInt(claim -> claim.part().tieRank()));
      loop.order()
          .reorderTies(
              tied.stream().map(claim -> claim.saveable().calls()).collect(Collectors.toList()));
    }
  }

  /** Finds the usual case in one pass: both the ties and the saved ranks ascend. */
  private boolean areTiesAsSaved() {
    for (int i = 1; i < claims.size(); i++) {
      Claim a = claims.get(i - 1);
      Claim b = claims.get(i);
      if (a.part().tieRank() >= b.part().tieRank()
          || Tie.IN_ORDER.compare(a.saveable().calls().tie(), b.saveable().calls().tie()) >= 0) {
        return false;
      }
    }
    return true;
  }

  @SuppressWarnings("unchecked") // The source has read the state as the saveable's type.
  private void restore(Claim claim) {
    Element saveable = claim.saveable();
    LoopState.Part part = claim.part();
    saveable.calls().setTickPhase(part.untickedNanos(), part.intoIntervalNanos());
    try {
      ((IGameSaveable<Object>) saveable.instance()).restore(claim.state());
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError failure) {
      throw failure(saveable, "restore()", failure);
    }
  }

  private void finish() {
    loop.game().setSubState(saved.clocks().subState());
    Set<Class<?>> types = loop.commands().handledTypes();
    List<Object> commands = new ArrayList<>();
    saved.commands().forEach(stored -> commands.add(source.readCommand(stored, types)));
    List<LoopState.Timer> unplaced = replaceTimers(types);
    loop.commands().replaceOwn(commands);
    SavedClocks.dropScopeClocks(loop);
    SavedClocks.restore(loop, saved.clocks());
    SavedClocks.restoreScopes(loop, saved.clocks());
    boolean allClaimed =
        claims.stream().filter(claim -> claim.saveable().isRegistered()).count()
            == saved.parts().size();
    List<LoopState.Part> unclaimed = new ArrayList<>(allClaimed ? List.of() : saved.parts());
    unclaimed.removeIf(part -> seen().contains(loop.elements().findSaveable(part.key())));
    leftOver = new LoopState(saved.clocks(), unclaimed, unplaced, List.of());
  }

  /** Returns the saved timers whose scope was not found. */
  private List<LoopState.Timer> replaceTimers(Set<Class<?>> types) {
    for (Scheduled item : loop.root().allScheduled()) {
      if (item instanceof Timer timer && timer.command() != null) {
        timer.end();
      }
    }
    ScopeNode nowhere = new ScopeNode(loop.root(), "not restored");
    nowhere.markClosed();
    List<LoopState.Timer> unplaced = new ArrayList<>();
    long sequence = loop.scheduler().earlierSequences(timers.size());
    for (int i = 0; i < timers.size(); i++) {
      LoopState.Timer timer = saved.timers().get(i);
      ScopeNode scope = scopeOf(timer);
      if (scope == null && timer.pending()) {
        unplaced.add(timer);
      }
      // The command of a timer that has no place may be of a mod that is not there.
      Object command = scope == null ? timer.command() : source.readCommand(timer.command(), types);
      Runnable action = loop.commands().timerAction(command);
      timers.get(i).restore(scope == null ? nowhere : scope, action, timer, sequence + i);
    }
    return unplaced;
  }

  private @Nullable ScopeNode scopeOf(LoopState.Timer timer) {
    Element saveable = loop.elements().findSaveable(timer.key());
    return switch (timer.scope()) {
      case LOOP -> loop.root();
      case HOLDER -> saveable == null ? null : saveable.scope();
      case INIT, RUN ->
          saveable instanceof ListeningElement listening
              ? listening.ownScope(timer.scope() == LoopState.ScopeKind.INIT)
              : null;
      case NONE -> null;
    };
  }
}
