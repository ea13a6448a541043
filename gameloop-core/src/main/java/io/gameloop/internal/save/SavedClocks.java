package io.gameloop.internal.save;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.channel.SavedChannels;
import io.gameloop.internal.channel.StepClock;
import io.gameloop.internal.element.Element;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.tools.LoopState;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Saves and restores all of a loop's time, between frames. */
final class SavedClocks {
  private SavedClocks() {}

  /**
   * @param unsaved is told of each scope whose own steps cannot be saved
   */
  static LoopState.Clocks save(SaveContext loop, List<Element> saveables, List<String> unsaved) {
    Channels channels = loop.channels();
    return new LoopState.Clocks(
        channels.stepNanos(),
        loop.monitor().frameIndex(),
        loop.fixedSteps().index(),
        channels.scale(),
        loop.game().subState(),
        SavedChannels.save(channels),
        saveScopes(loop, saveables, unsaved));
  }

  private static List<LoopState.ScopeSteps> saveScopes(
      SaveContext loop, List<Element> saveables, List<String> unsaved) {
    Set<ScopeNode> wanted = new LinkedHashSet<>(loop.root().tree());
    wanted.removeIf(scope -> scope.ownStepClocks().isEmpty());
    List<LoopState.ScopeSteps> saved = new ArrayList<>(0);
    long frame = loop.channels().progress().frame();
    for (int i = 0; i < saveables.size() && !wanted.isEmpty(); i++) {
      String key = requireNonNull(saveables.get(i).spec().saving()).key();
      int levelsUp = 0;
      for (ScopeNode scope = saveables.get(i).scope(); scope != null; scope = scope.parent()) {
        for (StepClock clock :
            wanted.remove(scope) ? scope.ownStepClocks() : List.<StepClock>of()) {
          saved.add(
              new LoopState.ScopeSteps(
                  key, levelsUp, clock.channel().name(), !clock.isRunning(), clock.save(frame)));
        }
        levelsUp++;
      }
    }
    for (ScopeNode scope : wanted) {
      if (scope.ownStepClocks().stream().anyMatch(clock -> differs(clock, frame))) {
        unsaved.add("the point between two fixed steps of " + scope + ", which has no saveable");
      }
    }
    return saved;
  }

  private static boolean differs(StepClock own, long frame) {
    return own.hasUsers()
        && !own.channel().isFixed()
        && own.save(frame).remainderNanos()
            != own.channel().stepClock().save(frame).remainderNanos();
  }

  /** Restores all but the sub-state, whose listeners are users' code, and the scopes. */
  static void restore(SaveContext loop, LoopState.Clocks saved) {
    loop.monitor().setFrameIndex(saved.frameIndex());
    loop.fixedSteps().setIndex(saved.stepIndex());
    loop.channels().setScale(saved.timeScale());
    SavedChannels.restore(loop.channels(), saved.channels());
  }

  static void dropScopeClocks(SaveContext loop) {
    loop.root().tree().forEach(ScopeNode::dropStepClocks);
  }

  /** Gives the scopes their own step clocks back, after {@link #dropScopeClocks}. */
  static void restoreScopes(SaveContext loop, LoopState.Clocks saved) {
    Channels channels = loop.channels();
    for (LoopState.ScopeSteps steps : saved.scopeSteps()) {
      Element saveable = loop.elements().findSaveable(steps.key());
      ScopeNode scope = saveable == null ? null : saveable.scope();
      for (int i = 0; i < steps.levelsUp() && scope != null; i++) {
        scope = scope.parent();
      }
      Channel channel = channels.find(steps.channel());
      if (scope != null && scope.parent() != null && channel.name().equals(steps.channel())) {
        StepClock clock = scope.splitStepClock(channel);
        clock.restore(steps.steps(), channels.progress().frame(), channels.stepNanos());
        // One that was running stays as it is. One that was halted goes on as after any halt.
        channels.setRunning(clock, !scope.isSuspended() && !steps.halted());
      }
    }
    loop.root().refresh();
  }
}
