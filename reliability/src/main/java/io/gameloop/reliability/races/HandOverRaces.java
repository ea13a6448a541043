package io.gameloop.reliability.races;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import io.gameloop.GamePhase;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.Executors;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;
import org.openjdk.jcstress.infra.results.L_Result;

/** One thread at a time holds the loop, and sees all that the one before it did. */
public final class HandOverRaces {
  private HandOverRaces() {}

  @JCStressTest
  @Outcome(
      id = {"1, 2", "2, 1"},
      expect = ACCEPTABLE,
      desc = "Both ran in place, one after the other")
  @State
  public static class BeforeTheFirstFrame {
    private final GameLoop loop = new GameLoop();
    private int plain;

    @Actor
    public void first(II_Result result) {
      result.r1 = loop.call(() -> ++plain).getNow(0);
    }

    @Actor
    public void second(II_Result result) {
      result.r2 = loop.call(() -> ++plain).getNow(0);
    }
  }

  @JCStressTest
  @Outcome(id = "in out in out", expect = ACCEPTABLE, desc = "The old adapter's frame came first")
  @Outcome(id = "in out", expect = ACCEPTABLE, desc = "The old adapter's frame was ignored")
  @State
  public static class FrameAgainstNewAdapter {
    private final GameLoop loop = new GameLoop();
    private final HandHost old = HandHost.of(loop);
    private final Diary diary = new Diary();

    public FrameAgainstNewAdapter() {
      loop.hook(GamePhase.EARLY, "in", () -> diary.note("in"));
      loop.hook(GamePhase.RENDER, "out", () -> diary.note("out"));
    }

    @Actor
    public void oldAdapter() {
      old.frame();
    }

    @Actor
    public void newAdapter() {
      HandHost.of(loop).frame();
    }

    @Arbiter
    public void read(L_Result result) {
      result.r1 = diary.text();
    }
  }

  @JCStressTest
  @Outcome(id = "a b c", expect = ACCEPTABLE, desc = "No call in place overtook a queued one")
  @State
  public static class CallsAgainstDisconnect {
    private final GameLoop loop = new GameLoop();
    private final Diary diary = new Diary();

    public CallsAgainstDisconnect() {
      loop.onSubStateChanged(diary::note);
      HandHost.of(loop);
    }

    @Actor
    public void call() {
      loop.setSubState("a");
      loop.call(Executors.callable(() -> diary.note("b")));
      loop.setSubState("c");
    }

    @Actor
    public void disconnect() {
      loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    }

    @Arbiter
    public void drain(L_Result result) {
      loop.drain();
      result.r1 = diary.text();
    }
  }

  @JCStressTest
  @Outcome(id = "a b", expect = ACCEPTABLE, desc = "Each ran once, in place or from the queue")
  @State
  public static class CallsAgainstTheFirstFrame {
    private final GameLoop loop = new GameLoop();
    private final Diary diary = new Diary();

    public CallsAgainstTheFirstFrame() {
      loop.onSubStateChanged(diary::note);
    }

    @Actor
    public void call() {
      loop.setSubState("a");
      loop.setSubState("b");
    }

    @Actor
    public void frame() {
      loop.frame(1);
    }

    @Arbiter
    public void drain(L_Result result) {
      loop.drain();
      result.r1 = diary.text();
    }
  }
}
