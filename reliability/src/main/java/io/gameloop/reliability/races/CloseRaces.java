package io.gameloop.reliability.races;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import io.gameloop.GameScope;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.RejectedExecutionException;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import org.openjdk.jcstress.infra.results.L_Result;

/** A close ends each thing once, and runs all that it accepted. */
public final class CloseRaces {
  private CloseRaces() {}

  @JCStressTest
  @Outcome(id = "accepted, task", expect = ACCEPTABLE, desc = "The close ran the task")
  @Outcome(id = "refused, ", expect = ACCEPTABLE, desc = "The task came too late")
  @State
  public static class AgainstExecute {
    private final GameLoop loop = new GameLoop();
    private final Diary diary = new Diary();

    @Actor
    public void execute(LL_Result result) {
      try {
        loop.execute(() -> diary.note("task"));
        result.r1 = "accepted";
      } catch (RejectedExecutionException closed) {
        result.r1 = "refused";
      }
    }

    @Actor
    public void close(LL_Result result) {
      loop.close();
      result.r2 = diary.text();
    }
  }

  @JCStressTest
  @Outcome(id = "init start stop destroy, true", expect = ACCEPTABLE, desc = "The start won")
  @Outcome(id = "destroy, true", expect = ACCEPTABLE, desc = "The close won")
  @State
  public static class AgainstStart {
    private final GameLoop loop = new GameLoop();
    private final Diary diary = Diary.in(loop);

    @Actor
    public void close(LL_Result result) {
      loop.close();
      result.r1 = diary.text();
    }

    @Actor
    public void start(LL_Result result) {
      result.r2 = loop.startAsync().isDone();
    }
  }

  @JCStressTest
  @Outcome(id = "init start tick stop destroy", expect = ACCEPTABLE, desc = "The frame won")
  @Outcome(id = "init start stop destroy", expect = ACCEPTABLE, desc = "The close won")
  @State
  public static class AgainstFrame {
    private final GameLoop loop = new GameLoop();
    private final Diary diary = Diary.in(loop);

    public AgainstFrame() {
      loop.startAsync();
    }

    @Actor
    public void frame() {
      loop.frame(1);
    }

    @Actor
    public void close(L_Result result) {
      loop.close();
      result.r1 = diary.text();
    }
  }

  @JCStressTest
  @Outcome(id = "destroy, destroy", expect = ACCEPTABLE, desc = "Both returned after one destroy")
  @State
  public static class AgainstScopeClose {
    private final GameLoop loop = new GameLoop();
    private final GameScope scope = loop.openScope("level");
    private final Diary diary = Diary.in(scope);

    @Actor
    public void closeScope(LL_Result result) {
      scope.close();
      result.r1 = diary.text();
    }

    @Actor
    public void closeLoop(LL_Result result) {
      loop.close();
      result.r2 = diary.text();
    }
  }

  @JCStressTest
  @Outcome(id = "destroy, destroy", expect = ACCEPTABLE, desc = "Both returned after one destroy")
  @State
  public static class AgainstClose {
    private final GameLoop loop = new GameLoop();
    private final Diary diary = Diary.in(loop);

    @Actor
    public void first(LL_Result result) {
      loop.close();
      result.r1 = diary.text();
    }

    @Actor
    public void second(LL_Result result) {
      loop.close();
      result.r2 = diary.text();
    }
  }
}
