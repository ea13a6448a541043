package io.gameloop.benchmarks.run;

import java.io.File;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Times several sides in turns on one thread, so that all meet the same state of the machine. Each
 * has a class loader of its own, and so its own copy of every class outside the JDK. The JIT
 * therefore compiles each side from that side's profile alone.
 */
public final class AlternatingProbe implements Probe {
  private static final int LEAST_WARM_UP_SLICES = 30;
  private static final int MOST_WARM_UP_SECONDS = 120;
  private static final long QUIET_MILLIS = 250;
  private static final int SLICES = 12;

  /** The variant is the class of the {@link Sides} and then their names, with commas between. */
  @Override
  public void measure(String variant, Effort effort, Figures figures) throws Exception {
    List<String> words = List.of(variant.split(",", -1));
    List<SlicedSide> sides = new ArrayList<>();
    for (String names : words.subList(1, words.size())) {
      ClassLoader loader = effort == Effort.SMOKE ? getClass().getClassLoader() : freshLoader();
      for (String name : names.split("&", -1)) {
        sides.add(new SlicedSide(loader, words.get(0), name));
      }
    }
    if (effort != Effort.SMOKE) {
      // What was built is old in a real game, and a store into an old object costs more.
      System.gc();
      warmUp(sides);
    }
    for (int slice = effort.scale(SLICES); slice > 0; slice--) {
      sides.forEach(SlicedSide::measure);
      Collections.reverse(sides);
    }
    sides.forEach(side -> side.checkAndReport(figures));
  }

  /** Runs the sides until the JIT has done next to nothing for a while, and has nothing to do. */
  private static void warmUp(List<SlicedSide> sides) throws JMException {
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    long start = System.nanoTime();
    int slices = 0;
    boolean quiet = false;
    while (!quiet || slices < LEAST_WARM_UP_SLICES) {
      if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(MOST_WARM_UP_SECONDS)) {
        throw new IllegalStateException(
            "The JIT is still at work after " + MOST_WARM_UP_SECONDS + " s. Is the machine busy?");
      }
      long compiled = jit.getTotalCompilationTime();
      long end = System.nanoTime() + QUIET_MILLIS * 1_000_000;
      do {
        sides.forEach(SlicedSide::warmUp);
        slices++;
      } while (System.nanoTime() - end < 0);
      quiet = jit.getTotalCompilationTime() - compiled < QUIET_MILLIS / 10 && !isCompiling();
    }
  }

  /** The JIT's total time counts only finished methods, so a long compilation looks like rest. */
  private static boolean isCompiling() throws JMException {
    ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
    Object queue =
        ManagementFactory.getPlatformMBeanServer().invoke(commands, "compilerQueue", null, null);
    // Each method in progress or in the queue is listed as Class::method.
    return queue.toString().contains("::");
  }

  private static ClassLoader freshLoader() throws IOException {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }
}
