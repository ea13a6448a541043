package io.gameloop.internal.tick;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.monitor.Profiler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The elements that are called in one way, in order. Adding and removing take constant time: a
 * removal takes effect at once, and everything else when the next pass begins.
 */
final class CallList {
  private record Vacancy(Chunk chunk, int index, Call call) {}

  private final @Nullable CallSites sites;
  private final ErrorReporter errors;
  private final Chunks chunks;
  private final List<Call> waiting = new ArrayList<>();

  /** Calls removed in the running pass, since one may fail after it has removed itself. */
  private final List<Vacancy> vacancies = new ArrayList<>();

  private boolean changed;
  private boolean sparse;
  private boolean passing;

  /** A list without call sites is only {@linkplain #forEach walked}. */
  CallList(@Nullable CallSites sites, ErrorReporter errors) {
    this.sites = sites;
    this.errors = errors;
    this.chunks = new Chunks(sites == null ? Object.class : sites.type);
  }

  /** Adds a call, or moves one whose place in the order has changed. */
  void place(Call call) {
    if (call.waitingIndex < 0) {
      call.waitingIndex = waiting.size();
      waiting.add(call);
      changed = true;
    }
  }

  void remove(Call call) {
    if (call.waitingIndex >= 0) {
      Call last = waiting.remove(waiting.size() - 1);
      if (last != call) {
        waiting.set(call.waitingIndex, last);
        last.waitingIndex = call.waitingIndex;
      }
      call.waitingIndex = -1;
    }
    if (passing && call.chunk != null) {
      vacancies.add(new Vacancy(call.chunk, call.index, call));
    }
    vacate(call);
  }

  private void vacate(Call call) {
    Chunk chunk = call.chunk;
    if (chunk != null) {
      chunk.vacate(call);
      sparse |= chunk.isSparse();
      changed |= sparse;
    }
  }

  /** Needs a refreshed order, and no running pass. */
  private void applyChanges() {
    for (int i = 0; i < waiting.size(); i++) {
      vacate(waiting.get(i));
    }
    if (sparse) {
      chunks.sweep();
    }
    waiting.sort(Call.IN_ORDER);
    for (int i = 0; i < waiting.size(); i++) {
      Call call = waiting.get(i);
      call.waitingIndex = -1;
      call.site = sites == null ? 0 : sites.numbers.get(call.target.getClass());
      chunks.place(call);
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
    CallSites callSites = requireNonNull(sites);
    passing = true;
    try {
      for (int i = 0; i < chunks.count(); i++) {
        Chunk chunk = chunks.get(i);
        if (profiler != null) {
          profile(callSites, chunk, profiler);
        } else if (chunk.isRun()) {
          callSites.callAlike(chunk, this);
        } else {
          callMixed(callSites, chunk);
        }
      }
    } finally {
      passing = false;
      if (!vacancies.isEmpty()) {
        vacancies.clear();
      }
    }
  }

  private void callMixed(CallSites callSites, Chunk chunk) {
    short[] rows = chunk.rows(callSites.numbers.shared());
    int next = 0;
    for (int i = 0; i < rows.length; i += 2) {
      if (next < rows[i]) {
        callSites.callEach(chunk, next, rows[i], this);
      }
      next = rows[i + 1];
      callSites.callRow(chunk, rows[i], next, this);
    }
    if (next < chunk.size) {
      callSites.callEach(chunk, next, chunk.size, this);
    }
  }

  private void profile(CallSites callSites, Chunk chunk, Profiler profiler) {
    for (int i = 0; i < chunk.size; i++) {
      Call call = chunk.calls[i];
      if (call != null && call.callee() != null && call.gate().isOpen()) {
        int depth = profiler.beginSystem();
        try {
          callSites.callEach(chunk, i, i + 1, this);
        } finally {
          call.element.endTimedCall(depth, call.kind);
        }
      }
    }
  }

  /** Reports a failed call, and throws if that must leave the frame. */
  void failed(Chunk chunk, int index, Throwable failure) {
    Call call = chunk.calls[index];
    for (int i = vacancies.size() - 1; call == null; i--) {
      Vacancy vacancy = vacancies.get(i);
      call = vacancy.chunk() == chunk && vacancy.index() == index ? vacancy.call() : null;
    }
    call.element.failed(call.kind.callback, failure);
    errors.rethrow();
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

  /** Visits each call that is not withheld when its turn comes. */
  <A> void forEach(A argument, BiConsumer<Call, A> visit) {
    if (changed) {
      applyChanges();
    }
    for (int i = 0; i < chunks.count(); i++) {
      Chunk chunk = chunks.get(i);
      for (int j = 0; j < chunk.size; j++) {
        Call call = chunk.calls[j];
        if (call != null && call.callee() != null) {
          visit.accept(call, argument);
        }
      }
    }
  }
}
