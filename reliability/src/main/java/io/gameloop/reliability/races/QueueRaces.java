package io.gameloop.reliability.races;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import org.openjdk.jcstress.infra.results.L_Result;

/** The queue loses, repeats and reorders nothing. */
public final class QueueRaces {
  private QueueRaces() {}

  /** Six tasks are enough to make the ring grow while both threads add. */
  @JCStressTest
  @Outcome(id = "abc, xyz", expect = ACCEPTABLE, desc = "Each thread's tasks ran once, in order")
  @State
  public static class TwoSenders {
    private final GameLoop loop = new GameLoop();
    private final StringBuilder first = new StringBuilder();
    private final StringBuilder second = new StringBuilder();

    @Actor
    public void first() {
      "abc".chars().forEach(c -> loop.execute(() -> first.append((char) c)));
    }

    @Actor
    public void second() {
      "xyz".chars().forEach(c -> loop.execute(() -> second.append((char) c)));
    }

    @Arbiter
    public void drain(LL_Result result) {
      loop.drain();
      result.r1 = first.toString();
      result.r2 = second.toString();
    }
  }

  @JCStressTest
  @Outcome(id = "1 2 3 4 5 6", expect = ACCEPTABLE, desc = "Each saw the write made before it")
  @State
  public static class SenderAgainstDrain {
    private final GameLoop loop = new GameLoop();
    private final Diary diary = new Diary();
    private final int[] plain = new int[6];

    @Actor
    public void send() {
      for (int i = 0; i < plain.length; i++) {
        int index = i;
        plain[index] = index + 1;
        loop.execute(() -> diary.note(Integer.toString(plain[index])));
      }
    }

    @Actor
    public void drain() {
      loop.drain();
      loop.drain();
    }

    @Arbiter
    public void drainTheRest(L_Result result) {
      loop.drain();
      result.r1 = diary.text();
    }
  }

  @JCStressTest
  @Outcome(
      id = {"true, false", "false, true"},
      expect = ACCEPTABLE,
      desc = "One got the place")
  @State
  public static class LastPlace {
    private final GameLoop loop = new GameLoop(GameLoopConfig.defaults().withQueueCapacity(1));

    @Actor
    public void first(LL_Result result) {
      result.r1 = loop.send("first");
    }

    @Actor
    public void second(LL_Result result) {
      result.r2 = loop.send("second");
    }
  }

  @JCStressTest
  @Outcome(id = "early late", expect = ACCEPTABLE, desc = "It was drained, or woke the host again")
  @State
  public static class WakeUp {
    private final GameLoop loop = new GameLoop();
    private final HandHost host = HandHost.of(loop);
    private final Diary diary = new Diary();

    public WakeUp() {
      loop.execute(() -> diary.note("early"));
    }

    @Actor
    public void host() {
      host.drainIfWoken();
    }

    @Actor
    public void send() {
      loop.execute(() -> diary.note("late"));
    }

    @Arbiter
    public void answerTheLastWake(L_Result result) {
      host.drainIfWoken();
      result.r1 = diary.text();
    }
  }
}
