package io.gameloop.internal.lifecycle;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.scope.ScopeNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Brings elements that are added to a game under way up to its state. */
final class Arrivals {
  private final Lifecycle loop;
  private final List<Entry> waiting = new ArrayList<>();
  private final List<Batch> batches = new ArrayList<>();
  private final ArrayDeque<Batch> ready = new ArrayDeque<>(0);
  private int left;
  private int finishedBatches;
  private int chained;

  Arrivals(Lifecycle loop) {
    this.loop = loop;
  }

  /** Takes an element that has been added, or is no longer parked. */
  void arrive(Entry entry) {
    boolean initialized = loop.game.isInitialized();
    entry.arriving = true;
    entry.catchingUp = initialized && entry.life != null && Life.hearsTransitions(entry.element);
    entry.admit();
    if (entry.isParked()) {
      return;
    }
    if (initialized || loop.transitions.isRunning()) {
      waiting.add(entry);
      loop.unsettle();
    } else {
      letIn(entry);
      tellWatchers(entry);
    }
  }

  void left(Entry entry) {
    if (entry.arriving && ++left > waiting.size() / 2) {
      // Without this, a loop that gets no frames would keep all that came and went.
      waiting.removeIf(other -> !other.registered);
      left = 0;
    }
    tellWatchers(entry);
  }

  void failed(Entry entry, Throwable cause) {
    loop.scopes.catchUpFailed(entry, cause);
    List<Readiness> watchers = entry.watchers;
    entry.watchers = null;
    loop.roster.removeNow(entry);
    if (watchers != null) {
      watchers.forEach(readiness -> readiness.fail(cause));
    }
  }

  boolean canAdvance() {
    return (!waiting.isEmpty() || !ready.isEmpty())
        && !loop.transitions.isRunning()
        && !loop.shutdown.hasBegun();
  }

  void beginChain() {
    chained = 0;
  }

  /** Runs every batch until it ends or waits, and tells whether there was one. */
  boolean advance() {
    if (!canAdvance() || chained++ >= Transitions.LONGEST_CHAIN) {
      return false;
    }
    formBatches();
    for (Batch batch = ready.poll(); batch != null; batch = ready.poll()) {
      batch.run();
    }
    return true;
  }

  /** Groups the newcomers by scope. One without listeners waits only if its scope has a batch. */
  private void formBatches() {
    List<Life> lives = new ArrayList<>(0);
    List<Entry> plain = new ArrayList<>(waiting.size());
    for (Entry entry : waiting) {
      if (entry.registered && entry.arriving && entry.life != null) {
        lives.add(entry.life);
      } else if (entry.registered && entry.arriving) {
        plain.add(entry);
      }
    }
    waiting.clear();
    left = 0;
    if (!lives.isEmpty()) {
      loop.order.refresh();
      lives.sort(Life.IN_ORDER);
      Map<ScopeNode, Batch> byOwner = new HashMap<>();
      lives.forEach(life -> byOwner.computeIfAbsent(life.entry.owner, this::open).add(life.entry));
      plain.removeIf(entry -> byOwner.containsKey(entry.owner) && join(byOwner, entry));
    }
    caughtUp(plain);
  }

  private static boolean join(Map<ScopeNode, Batch> byOwner, Entry entry) {
    requireNonNull(byOwner.get(entry.owner)).add(entry);
    return true;
  }

  private Batch open(ScopeNode owner) {
    Batch batch = new Batch(loop, owner);
    batches.add(batch);
    ready.add(batch);
    return batch;
  }

  /** Takes a batch whose slow work has ended. */
  void resume(Batch batch) {
    ready.add(batch);
    loop.unsettle();
  }

  void finished(List<Entry> entries) {
    if (++finishedBatches > batches.size() / 2) {
      batches.removeIf(Batch::isOver);
      finishedBatches = 0;
    }
    caughtUp(entries);
  }

  /** Gives up every wait. An unfinished init is left for the next start to repeat. */
  void cancelBatches() {
    List<Batch> cancelled = List.copyOf(batches);
    batches.clear();
    ready.clear();
    for (Batch batch : cancelled) {
      for (Entry entry : batch.cancel()) {
        if (entry.registered && !entry.awaitsFirstInit()) {
          waiting.add(entry);
        }
      }
    }
  }

  /** Counts as caught up the newcomers that a transition has taken along. */
  void transitionEnded(List<Life> cast) {
    List<Entry> inStep = new ArrayList<>();
    for (Life life : cast) {
      boolean behind = life.needs(Cue.INIT) || (loop.game.isRunning() && life.needs(Cue.START));
      if (life.entry.arriving && life.batch == null && !behind) {
        inStep.add(life.entry);
      }
    }
    caughtUp(inStep);
  }

  private void caughtUp(List<Entry> entries) {
    for (Entry entry : entries) {
      letIn(entry);
    }
    for (Entry entry : entries) {
      tellWatchers(entry);
    }
  }

  private static void letIn(Entry entry) {
    entry.arriving = false;
    entry.catchingUp = false;
    entry.admit();
  }

  private static void tellWatchers(Entry entry) {
    List<Readiness> watchers = entry.watchers;
    entry.watchers = null;
    if (watchers != null) {
      watchers.forEach(Readiness::countDown);
    }
  }
}
