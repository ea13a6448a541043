package io.gameloop.internal.scope;

import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameTickable;
import io.gameloop.internal.channel.FrameProgress;
import io.gameloop.internal.channel.StepClock;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives time back to the timers and step clocks of a scope that is halted before its elements have
 * been given that time.
 *
 * <p>If the halt comes during a pass, only the pass can tell whether it has already called those
 * elements. So this object stands in for them in the lists, and is called if one is missed.
 */
final class MissedTime implements IGameTickable, IGameFixedTickable {
  private final FrameProgress progress;
  private final List<Scheduled> scheduled = new ArrayList<>();
  private final List<StepClock> clocks = new ArrayList<>();
  private boolean frameOwed = true;
  private boolean stepOwed;

  MissedTime(FrameProgress progress) {
    this.progress = progress;
    this.stepOwed = progress.isInStepPass();
  }

  void add(Scheduled item) {
    scheduled.add(item);
  }

  void add(StepClock clock) {
    clocks.add(clock);
  }

  void stepEnded() {
    stepOwed = false;
  }

  @Override
  public void tick(float deltaTime) {
    refundFrame();
  }

  void refundFrame() {
    if (frameOwed) {
      frameOwed = false;
      clocks.forEach(clock -> clock.refundFrame(progress.frame()));
      for (Scheduled item : scheduled) {
        if (!item.channel().isFixed() && item.channel().isTicking()) {
          item.refund();
        }
      }
    }
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    if (stepOwed) {
      stepOwed = false;
      clocks.forEach(clock -> clock.refundStep(progress.stepPass()));
      for (Scheduled item : scheduled) {
        if (item.channel().isFixed() && item.channel().isStepping()) {
          item.refund();
        }
      }
    }
  }
}
