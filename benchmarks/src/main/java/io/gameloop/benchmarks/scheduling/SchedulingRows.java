package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.scheduling.CoroutineBenchmark.Kind;
import java.util.List;

/** The table's rows about timers and coroutines. */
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

  private static Row resume(String work, Figures figures, Kind kind) {
    return Row.of(work, NANOS, figures.get("frame " + kind) / kind.coroutines);
  }
}
