package io.gameloop.debugger;

import io.gameloop.diagnostics.ChromeTrace;
import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the traces of one loop's frames, for the timeline and for files in Chrome's format. */
final class Traces {
  static final int MOST_FILE_BYTES = 20_000_000;
  private static final int BYTES_BESIDE_NAMES = 160;
  private static final int RECENT_FRAMES = 256;

  /** Which frames a file holds. */
  enum Frames {
    RECENT,
    WORST,
    ONE
  }

  private final GameLoop loop;

  /** The frame on the page, which can still be saved after the loop has let go of it. */
  private volatile @Nullable FrameTrace shown;

  Traces(GameLoop loop) {
    this.loop = loop;
  }

  /** The timeline of a frame, or the reason why there is none. */
  Json timeline(long number) {
    Optional<FrameTrace> frame = find(number);
    frame.ifPresent(found -> shown = found);
    return frame
        .map(Timeline::of)
        .orElseGet(() -> new Json().put("number", number).put("missing", whyMissing(number)));
  }

  Response file(Parameters query) throws IOException {
    List<FrameTrace> wanted =
        switch (query.choice("frames", Frames.RECENT)) {
          case RECENT -> newestFirst();
          case WORST -> loop.snapshot("", 0, 0).worstFrames();
          case ONE -> {
            long number = query.frameNumber("number");
            yield List.of(find(number).orElseThrow(() -> new Refusal(404, whyMissing(number))));
          }
        };
    if (wanted.isEmpty()) {
      throw new Refusal(404, isStuck() ? "The loop is stuck." : "No such frames have been timed.");
    }
    StringBuilder file = new StringBuilder();
    ChromeTrace.write(thoseThatFit(wanted), file);
    return new Response(200, "application/json", file.toString());
  }

  private Optional<FrameTrace> find(long number) {
    return Optional.ofNullable(shown)
        .filter(frame -> frame.number() == number)
        .or(() -> loop.frameTraces(number, number).stream().findFirst());
  }

  private List<FrameTrace> newestFirst() {
    long first = loop.stats().frames() - RECENT_FRAMES + 1;
    List<FrameTrace> frames = new ArrayList<>(loop.frameTraces(first, Long.MAX_VALUE));
    Collections.reverse(frames);
    return frames;
  }

  /** Takes frames from the start of the list until the file is full, and puts them in order. */
  private static List<FrameTrace> thoseThatFit(List<FrameTrace> wanted) {
    List<FrameTrace> fitting = new ArrayList<>();
    long bytes = 0;
    for (FrameTrace frame : wanted) {
      bytes += frame.calls().stream().mapToLong(Traces::estimatedBytes).sum();
      if (bytes > MOST_FILE_BYTES) {
        break;
      }
      fitting.add(frame);
    }
    if (fitting.isEmpty()) {
      throw new Refusal(409, "One frame is over 20 MB. Write it from code, with ChromeTrace.");
    }
    fitting.sort(Comparator.comparingLong(FrameTrace::number));
    return fitting;
  }

  private static long estimatedBytes(TimedCall call) {
    return (long) BYTES_BESIDE_NAMES
        + call.name().length()
        + call.detail().length()
        + call.owner().length()
        + call.scope().length()
        + call.origin().orElse("").length();
  }

  private boolean isStuck() {
    return Pulse.of(loop.stats()) == Pulse.STUCK;
  }

  private String whyMissing(long number) {
    LoopStats stats = loop.stats();
    if (number > stats.frames()) {
      return "This frame has not run yet.";
    } else if (isStuck()) {
      return "This frame cannot be read while the loop is stuck.";
    } else if (!loop.isSystemTiming()) {
      return "There is no trace of this frame.";
    } else if (stats.frames() - number >= RECENT_FRAMES) {
      return "This frame is no longer kept, or was not timed."
          + " The loop keeps the latest 256 timed frames and the ten worst.";
    }
    return "This frame ran before timing was on, or later frames have used up the room for calls."
        + " Choose a later one.";
  }
}
