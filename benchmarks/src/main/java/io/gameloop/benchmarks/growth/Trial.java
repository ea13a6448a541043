package io.gameloop.benchmarks.growth;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.coroutine.Routine;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;

/** One go at a {@link Workload}: prepared by its constructor, then built, finished and checked. */
final class Trial implements AutoCloseable {
  private final Workload workload;
  private final int size;
  private final GameLoop loop = Loops.idle();
  private final long[] calls = {0};
  private final Random random = new Random(1);
  private final List<LoopPool> pools = new ArrayList<>();
  private final Runnable build;

  Trial(Workload workload, int size) {
    this.workload = workload;
    this.size = size;
    if (workload != Workload.RULES && workload != Workload.CHAIN) {
      Loops.start(loop);
    }
    this.build =
        switch (workload) {
          case ELEMENTS -> each(i -> loop.add(new Counter(calls), "Default", random.nextInt(4)));
          case TIMERS -> each(i -> loop.once(anyDelay(), this::count));
          case COROUTINES -> each(i -> loop.startCoroutine(waitAndCount()));
          case SCOPES -> each(i -> loop.openScope("scope").add(new Counter(calls)));
          case CHANNELS -> each(i -> loop.add(new Counter(calls), "channel " + i));
          case ROOMS -> rooms();
          case RULES -> startUp(10);
          case CHAIN -> startUp(size);
          case CLOSE_SCOPE -> closeScope();
          case REMOVE_ALL -> removeAll();
        };
  }

  /** Brings the loop to its full size, or for a removal to none. */
  void build() {
    build.run();
    loop.drain();
  }

  /** Runs the frame that does whatever was put off, and in which everything ticks or fires. */
  void finish() {
    loop.frame(Loops.FRAME_NANOS);
  }

  /** Checks that each thing was called once: what is removed has had its call before that. */
  @Override
  public void close() {
    long counted = calls[0];
    pools.forEach(LoopPool::close);
    loop.close();
    expect("Calls in " + workload + " of " + size, counted, size);
  }

  private Runnable rooms() {
    LoopPool pool = new LoopPool(1);
    pools.add(pool);
    // A long period, so that the pool's frames stay out of the timing.
    IUpdateAdapter adapter = pool.hz(1);
    GameLoopConfig config = GameLoopConfig.defaults().withFixedRate(1);
    return each(
        i -> {
          GameLoop room = new GameLoop(config);
          room.startAsync().thenRun(this::count);
          room.setUpdateAdapter(adapter);
        });
  }

  /** Each class runs after the one numbered below it, and the elements arrive in random order. */
  private Runnable startUp(int classes) {
    List<Runnable> registrations = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      IGameElement element = CounterClasses.create(1 + i % classes, calls);
      Class<?> earlier = CounterClasses.type(i % classes);
      registrations.add(() -> loop.register(element).after(earlier).add());
    }
    Collections.shuffle(registrations, random);
    return () -> {
      registrations.forEach(Runnable::run);
      Loops.start(loop);
    };
  }

  private Runnable closeScope() {
    GameScope scope = loop.openScope("level");
    each(i -> scope.add(new Counter(calls))).run();
    each(i -> scope.once(anyDelay().plusNanos(Loops.FRAME_NANOS), this::count)).run();
    finish();
    return scope::close;
  }

  private Runnable removeAll() {
    List<IGameElement> elements = new ArrayList<>();
    each(i -> elements.add(new Counter(calls))).run();
    elements.forEach(loop::add);
    Collections.shuffle(elements, random);
    finish();
    return () -> elements.forEach(loop::remove);
  }

  private void count() {
    calls[0]++;
  }

  private Routine waitAndCount() {
    return Routine.sequence(Routine.delay(anyDelay()), Routine.action(this::count));
  }

  private Duration anyDelay() {
    return Duration.ofNanos(1 + random.nextInt((int) Loops.FRAME_NANOS));
  }

  private Runnable each(IntConsumer step) {
    return () -> {
      for (int i = 0; i < size; i++) {
        step.accept(i);
      }
    };
  }
}
