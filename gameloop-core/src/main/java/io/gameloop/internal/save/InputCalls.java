package io.gameloop.internal.save;

import io.gameloop.IGameLoop;
import io.gameloop.PauseReason;
import io.gameloop.tools.Input;
import java.util.concurrent.CompletableFuture;

/** Makes the call on a loop that a recorded input stands for. */
final class InputCalls {
  private InputCalls() {}

  static void apply(IGameLoop loop, Input input) {
    String name = input.name();
    boolean on = input.number() != 0;
    float scale = Float.intBitsToFloat((int) input.number());
    switch (input.kind()) {
      case TIME_SCALE -> loop.setTimeScale(scale);
      case CHANNEL_TIME_SCALE -> loop.setChannelTimeScale(name, scale);
      case CHANNEL_TICK_WHEN_PAUSED -> loop.setChannelTickWhenPaused(name, on);
      case CHANNEL_UNSCALED -> loop.setChannelUnscaled(name, on);
      case CHANNEL_FIXED -> loop.setChannelFixed(name, on);
      case SUB_STATE -> loop.setSubState(name);
      default -> transition(loop, input);
    }
  }

  static CompletableFuture<Void> transition(IGameLoop loop, Input input) {
    boolean on = input.number() != 0;
    PauseReason.Kind kind = on ? PauseReason.Kind.SYSTEM : PauseReason.Kind.MANUAL;
    return switch (input.kind()) {
      case INITIALIZE -> loop.initializeAsync();
      case START -> loop.startAsync();
      case STOP -> loop.stopAsync();
      case RESTART -> loop.restartAsync();
      case PAUSE -> loop.pauseFor(PauseReason.custom(input.name(), kind));
      case RESUME -> loop.resumeFor(PauseReason.custom(input.name(), kind));
      case RESUME_ALL -> loop.resumeAllAsync();
      case CHANNEL_PAUSED ->
          on ? loop.pauseChannelAsync(input.name()) : loop.resumeChannelAsync(input.name());
      default -> throw new IllegalArgumentException(input.kind() + " is no transition");
    };
  }
}
