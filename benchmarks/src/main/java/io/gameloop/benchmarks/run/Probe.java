package io.gameloop.benchmarks.run;

/**
 * A measurement, such as one of real threads or of a cold JVM. It is made in a fresh JVM, through a
 * public constructor without parameters.
 */
public interface Probe {

  /** Measures one variant, and throws if that did not do the work it should. */
  void measure(String variant, Effort effort, Figures figures) throws Exception;

  /** Runs in the fresh JVM: takes the probe's class, the variant and the effort. */
  static void main(String[] args) {
    try {
      System.out.print(run(Class.forName(args[0]), args[1], Effort.named(args[2])).encode());
      System.exit(0);
    } catch (Throwable e) {
      // Threads that a failed probe leaves behind would keep the JVM alive.
      System.getLogger(args[0]).log(System.Logger.Level.ERROR, "Failed on " + args[1], e);
      System.exit(1);
    }
  }

  static Figures run(Class<?> type, String variant, Effort effort) throws Exception {
    Figures figures = new Figures();
    type.asSubclass(Probe.class).getConstructor().newInstance().measure(variant, effort, figures);
    return figures;
  }
}
