package io.gameloop.internal.tick;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.fault.Faults;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The elements that are called in one way, in order. Adding and removing take constant time: a
 * removal takes effect at once, and everything else when the next pass begins.
 */
final class SlotList {
  private record Vacancy(Chunk chunk, int index, Slot slot) {}

  private final @Nullable CallSites sites;
  private final Faults faults;
  private final Chunks chunks;
  private final List<Slot> waiting = new ArrayList<>();

  /** Slots removed in the running pass, since one may fail after it has removed itself. */
  private final List<Vacancy> vacancies = new ArrayList<>();

  private boolean changed;
  private boolean sparse;
  private boolean passing;

  /** A list without call sites is only {@linkplain #forEach walked}. */
  SlotList(@Nullable CallSites sites, Faults faults) {
    this.sites = sites;
    this.faults = faults;
    this.chunks = new Chunks(sites == null ? Object.class : sites.type);
  }

  short siteOf(Object target) {
    return sites == null ? 0 : sites.numbers.get(target.getClass());
  }

  /** Adds a slot, or moves one whose place in the order has changed. */
  void place(Slot slot) {
    if (slot.waitingIndex < 0) {
      slot.waitingIndex = waiting.size();
      waiting.add(slot);
      changed = true;
    }
  }

  void remove(Slot slot) {
    if (slot.waitingIndex >= 0) {
      Slot last = waiting.remove(waiting.size() - 1);
      if (last != slot) {
        waiting.set(slot.waitingIndex, last);
        last.waitingIndex = slot.waitingIndex;
      }
      slot.waitingIndex = -1;
    }
    if (passing && slot.chunk != null) {
      vacancies.add(new Vacancy(slot.chunk, slot.index, slot));
    }
    vacate(slot);
  }

  private void vacate(Slot slot) {
    Chunk chunk = slot.chunk;
    if (chunk != null) {
      chunk.vacate(slot);
      sparse |= chunk.isSparse();
      changed |= sparse;
    }
  }

  /** Needs a refreshed order, and no running pass. */
  private void applyChanges() {
    waiting.forEach(this::vacate);
    if (sparse) {
      chunks.sweep();
    }
    waiting.sort(Slot.IN_ORDER);
    for (int i = 0; i < waiting.size(); i++) {
      Slot slot = waiting.get(i);
      slot.waitingIndex = -1;
      chunks.place(slot);
    }
    waiting.clear();
    sparse = false;
    changed = false;
  }

  /** Runs one pass. With a profiler it calls the elements one at a time, to measure each. */
  void pass(@Nullable Profiler profiler) {
    if (changed) {
      applyChanges();
    }
    CallSites calls = requireNonNull(sites);
    passing = true;
    try {
      for (int i = 0; i < chunks.count(); i++) {
        Chunk chunk = chunks.get(i);
        if (profiler != null) {
          profile(calls, chunk, profiler);
        } else if (chunk.isRun()) {
          calls.callAlike(chunk, this);
        } else {
          calls.callEach(chunk, 0, chunk.size, this);
        }
      }
    } finally {
      passing = false;
      if (!vacancies.isEmpty()) {
        vacancies.clear();
      }
    }
  }

  private void profile(CallSites calls, Chunk chunk, Profiler profiler) {
    for (int i = 0; i < chunk.size; i++) {
      Slot slot = chunk.slots[i];
      if (slot != null
          && slot.callee() != null
          && (slot.kind == SlotKind.RENDER || slot.member.channel().isTicking())) {
        profiler.beginCall();
        calls.callEach(chunk, i, i + 1, this);
        profiler.endCall(slot.member, requireNonNull(slot.kind.phase));
      }
    }
  }

  /** Reports a failed call, and throws if that must leave the frame. */
  void failed(Chunk chunk, int index, Throwable failure) {
    Slot slot = chunk.slots[index];
    for (int i = vacancies.size() - 1; slot == null; i--) {
      Vacancy vacancy = vacancies.get(i);
      slot = vacancy.chunk() == chunk && vacancy.index() == index ? vacancy.slot() : null;
    }
    slot.member.failed(slot.kind.callback, failure);
    faults.rethrow();
  }

  /** A copy of its first targets. */
  <T> List<T> first(long most, Class<T> type) {
    if (changed) {
      applyChanges();
    }
    List<T> copy = new ArrayList<>();
    for (int i = 0; i < chunks.count(); i++) {
      Chunk chunk = chunks.get(i);
      for (int j = 0; j < chunk.size && copy.size() < most; j++) {
        Object target = chunk.targets[j];
        if (target != null) {
          copy.add(type.cast(target));
        }
      }
    }
    return copy;
  }

  /** Visits each slot that is not withheld when its turn comes. */
  <A> void forEach(A argument, BiConsumer<Slot, A> visit) {
    if (changed) {
      applyChanges();
    }
    for (int i = 0; i < chunks.count(); i++) {
      Chunk chunk = chunks.get(i);
      for (int j = 0; j < chunk.size; j++) {
        Slot slot = chunk.slots[j];
        if (slot != null && slot.callee() != null) {
          visit.accept(slot, argument);
        }
      }
    }
  }
}
