package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.scheduling.CoroutineBenchmark.Kind;
import java.util.List;

/** The table's rows about timers, coroutines, manual scopes and channels. */
public final class SchedulingRows {
  private SchedulingRows() {}

  public static List<Row> timers(Lab lab) {
    Figures idle = lab.jmh(IdleTimersBenchmark.class);
    Figures moves = lab.jmh(RescheduleBenchmark.class);
    Row frame = Row.of("Frame with 100,000 timers, none due", NANOS, idle.get("gameLoop 100000"));
    Row move =
        Row.of("Cancel and reschedule among 100,000", NANOS, moves.get("reschedule GAMELOOP"));
    return List.of(
        frame.against("a frame with none", idle.get("gameLoop 0")).atMost(1.5),
        frame.against("libGDX Timer", idle.get("gdx")),
        move.against("ScheduledThreadPoolExecutor", moves.get("reschedule EXECUTOR")).atMost(0.33),
        move.against(
            "Agrona wheel, libGDX Timer",
            moves.get("reschedule AGRONA"),
            moves.get("reschedule GDX")),
        Row.of(
                "The same with no scheduler: handles alone",
                NANOS,
                moves.get("reschedule HANDLES_ALONE"))
            .against("ScheduledThreadPoolExecutor", moves.get("reschedule EXECUTOR")));
  }

  public static List<Row> coroutines(Lab lab) {
    Figures figures = lab.jmh(CoroutineBenchmark.class);
    return List.of(
        resume("Resume from frames(1), among 1,000", figures, Kind.FRAMES).atMost(30),
        resume("Resume from a delay, among 1,000", figures, Kind.DELAY).atMost(30),
        resume("Resume a script", figures, Kind.SCRIPT));
  }

  public static List<Row> scopes(Lab lab) {
    double turn = lab.jmh(ManualScopesBenchmark.class).get("frame");
    return List.of(Row.of("Each of 2,000 manual scopes, nothing due", NANOS, turn).atMost(10));
  }

  public static List<Row> channels(Lab lab) {
    Figures frames = lab.jmh(IdleChannelsBenchmark.class);
    return List.of(
        Row.of("Empty frame after 10,000 channels were used", NANOS, frames.get("frame 10000"))
            .against("a new loop's", frames.get("frame 0"))
            .atMost(1.5));
  }

  private static Row resume(String work, Figures figures, Kind kind) {
    return Row.of(work, NANOS, figures.get("frame " + kind) / kind.coroutines);
  }
}
