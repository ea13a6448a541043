package io.gameloop.internal.channel;

import java.util.ArrayList;
import java.util.List;

/**
 * Tracks how far the current frame has come. That decides what a halt takes back, and how long
 * something that is woken waits before it runs.
 */
public final class FrameProgress {
  /** Something that has been woken in mid-frame, and runs from the next frame or step. */
  public interface Waker {
    void stepEnded();

    void frameEnded();
  }

  // These are not an enum, since storing a reference several times a frame shows in its cost.
  private static final int BETWEEN_FRAMES = 0;
  private static final int QUEUE = 1;
  private static final int BEFORE_TICK = 2;
  private static final int STEP_PASS = 3;
  private static final int AFTER_STEP_PASS = 4;
  private static final int TICK_PASS = 5;
  private static final int AFTER_TICK = 6;

  private final List<Waker> wakers = new ArrayList<>(0);
  private boolean hasWakers;
  private int firstWokenInStep;
  private int stage = BETWEEN_FRAMES;
  private long frame;
  private int stepPass;

  public void beginFrame() {
    frame++;
    stage = QUEUE;
  }

  public void endQueue() {
    stage = BEFORE_TICK;
  }

  public void beginStepPass() {
    stepPass++;
    stage = STEP_PASS;
    firstWokenInStep = hasWakers ? wakers.size() : 0;
  }

  public void endStepPass() {
    stage = AFTER_STEP_PASS;
  }

  public void endStep() {
    stage = BEFORE_TICK;
    for (int i = firstWokenInStep; hasWakers && i < wakers.size(); i++) {
      wakers.get(i).stepEnded();
    }
  }

  public void beginTickPass() {
    stage = TICK_PASS;
  }

  public void endTickPass() {
    stage = AFTER_TICK;
  }

  public void endFrame() {
    stage = BETWEEN_FRAMES;
    if (hasWakers) {
      for (int i = 0; i < wakers.size(); i++) {
        wakers.get(i).frameEnded();
      }
      wakers.clear();
      hasWakers = false;
    }
  }

  /** Tells a waker of the end of this frame, and of this step if there is one. */
  public void add(Waker waker) {
    wakers.add(waker);
    hasWakers = true;
  }

  /** Returns a number that changes with each frame. */
  public long frame() {
    return frame;
  }

  /** Returns a number that changes with each step's pass. */
  public int stepPass() {
    return stepPass;
  }

  public boolean isInFrame() {
    return stage != BETWEEN_FRAMES;
  }

  /** Returns whether the frame has run its queue, and not ended. */
  public boolean isInPhases() {
    return stage > QUEUE;
  }

  public boolean isInStep() {
    return stage == STEP_PASS || stage == AFTER_STEP_PASS;
  }

  public boolean isInStepPass() {
    return stage == STEP_PASS;
  }

  public boolean isInTickPass() {
    return stage == TICK_PASS;
  }

  /** Returns whether the clocks have advanced for a frame whose ticks have not all been called. */
  public boolean isTickOwed() {
    return stage != BETWEEN_FRAMES && stage != AFTER_TICK;
  }
}
