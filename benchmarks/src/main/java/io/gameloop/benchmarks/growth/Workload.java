package io.gameloop.benchmarks.growth;

/** The things that grow, each with its usual size. */
enum Workload {
  ELEMENTS("Add and tick elements", 1_000, true),
  TIMERS("Schedule and fire timers", 1_000, true),
  COROUTINES("Start and finish coroutines", 1_000, true),
  SCOPES("Open scopes of one element", 1_000, true),
  CHANNELS("Open channels of one element", 100, true),
  ROOMS("Start idle rooms on a pool", 100, true),
  RULES("Start-up, 10 classes with rules", 1_000, false),
  CHAIN("Start-up, a chain of rules", 100, false),
  CLOSE_SCOPE("Close a scope of elements, timers", 1_000, false),
  REMOVE_ALL("Remove all, in random order", 1_000, false);

  final String work;
  final int usualSize;

  /** Whether the heap that it holds is measured too. */
  final boolean weighed;

  Workload(String work, int usualSize, boolean weighed) {
    this.work = work;
    this.usualSize = usualSize;
    this.weighed = weighed;
  }
}
