package io.gameloop.benchmarks.run;

import java.util.function.IntSupplier;
import java.util.function.IntToLongFunction;

/**
 * The timing loop of one side. It is loaded beside that side, so its call site sees no other. Its
 * caller is in another class loader, and therefore knows it only by the JDK's interfaces.
 */
public final class Repeater implements IntToLongFunction, IntSupplier, Runnable {
  private final Side side;

  /** Read on each turn, so that the JIT cannot merge turns or move their loads out of the loop. */
  @SuppressWarnings("FieldCanBeFinal")
  private volatile int step = 1;

  public Repeater(String sides, String name) throws ReflectiveOperationException {
    side = Class.forName(sides).asSubclass(Sides.class).getConstructor().newInstance().build(name);
  }

  /** Does the work so many times, and returns the nanoseconds that it took. */
  @Override
  public long applyAsLong(int calls) {
    Runnable work = side.work();
    long start = System.nanoTime();
    for (int left = calls; left > 0; left -= step) {
      work.run();
    }
    return System.nanoTime() - start;
  }

  /** Returns the operations in one call of the work. */
  @Override
  public int getAsInt() {
    return side.operations();
  }

  /** Checks the work. */
  @Override
  public void run() {
    side.check().run();
  }
}
