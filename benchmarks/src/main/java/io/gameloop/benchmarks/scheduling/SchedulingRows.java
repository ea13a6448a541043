package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import java.util.List;

/** The table's rows about timers, coroutines, manual scopes and channels. */
public final class SchedulingRows {
  private static final String WHEEL = "Agrona's wheel";

  private SchedulingRows() {}

  public static List<Row> timers(Lab lab) {
    Figures nanos =
        lab.alternate(
            TimerSides.class,
            "idle 0",
            "idle 100000",
            "timeout GAMELOOP",
            "timeout AGRONA",
            "move GAMELOOP",
            "move AGRONA",
            "replace GAMELOOP",
            "replace EXECUTOR",
            "replace GDX");
    Row replace =
        Row.of(
            "Cancel one of 100,000 timers and make another", NANOS, nanos.get("replace GAMELOOP"));
    return List.of(
        Row.of("Frame with 100,000 timers, none due", NANOS, nanos.get("idle 100000"))
            .against("a frame with none", nanos.get("idle 0"))
            .atMost(1.5),
        Row.of("Reschedule one of 100,000, in order", NANOS, nanos.get("timeout GAMELOOP"))
            .against(WHEEL, nanos.get("timeout AGRONA"))
            .atMost(1)
            .headline("Push back one of 100,000 timeouts"),
        Row.of("Reschedule one of 100,000, at random", NANOS, nanos.get("move GAMELOOP"))
            .against(WHEEL, nanos.get("move AGRONA")),
        replace
            .against("ScheduledThreadPoolExecutor", nanos.get("replace EXECUTOR"))
            .atMost(0.4)
            .headline(replace.work()),
        replace.against("libGDX Timer", nanos.get("replace GDX")));
  }

  public static List<Row> coroutines(Lab lab) {
    Figures nanos = lab.alternate(CoroutineSides.class, "frames", "by hand", "delay", "script");
    String byHand = "hand-written state machine";
    return List.of(
        Row.of("Resume from frames(1), among 1,000", NANOS, nanos.get("frames"))
            .against(byHand, nanos.get("by hand"))
            .atMost(2)
            .headline("Resume a routine"),
        Row.of("Resume from a delay, among 1,000", NANOS, nanos.get("delay"))
            .against(byHand, nanos.get("by hand"))
            .atMost(2),
        Row.of("Resume a script", NANOS, nanos.get("script")));
  }

  public static List<Row> kotlin(Lab lab) {
    Figures nanos = lab.alternate(KotlinSides.class, "frames", "delay", "crowd", "script");
    Row delay = Row.of("Resume Kotlin's delay, among 1,000", NANOS, nanos.get("delay"));
    return List.of(
        Row.of("Resume Kotlin's awaitFrames, among 1,000", NANOS, nanos.get("frames")).atMost(200),
        delay.atMost(200),
        delay.against("a script", nanos.get("script")),
        Row.of("The same while 100,000 more wait", NANOS, nanos.get("crowd")).atMost(200));
  }

  public static List<Row> scopes(Lab lab) {
    double turn = lab.alternate(ManualScopeSides.class, "2000").get("2000");
    return List.of(Row.of("Each of 2,000 manual scopes, nothing due", NANOS, turn).atMost(10));
  }

  public static List<Row> channels(Lab lab) {
    Figures nanos = lab.alternate(IdleChannelSides.class, "10000", "0");
    return List.of(
        Row.of("Empty frame after 10,000 channels were used", NANOS, nanos.get("10000"))
            .against("a new loop's", nanos.get("0"))
            .atMost(1.5));
  }
}
