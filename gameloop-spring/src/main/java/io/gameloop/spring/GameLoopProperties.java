package io.gameloop.spring;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;

/**
 * The {@code gameloop.*} properties. A value that is left out or empty keeps the core's default.
 * The descriptions below are what IDEs show, so they are plain text.
 *
 * @param enabled Whether the application's context gets a loop. Turn it off on a server that runs
 *     only rooms; the other properties still apply to those.
 * @param name Name of the loop, in thread names, logs and tools.
 * @param fixedRate Fixed steps a second. The same setting as fixed-timestep.
 * @param fixedTimestep Length of a fixed step. The same setting as fixed-rate.
 * @param maxFixedStepsPerFrame Most fixed steps in one frame. Whole steps beyond it are dropped.
 * @param order Classes of systems, each of which runs before all later ones.
 * @param throwOnErrors Whether what a callback throws also leaves the frame. Under an adapter that
 *     destroys the loop.
 * @param tickBudget Time after which a channel's tick pass ends. Zero means no budget.
 * @param closeTimeout Longest wait for the work of closing listeners when the context closes, and
 *     then again for that of stop listeners.
 * @param queueCapacity Most tasks and commands that may wait for the loop.
 * @param maxScripts Most script coroutines alive at once. Each takes a thread.
 * @param autoStart Whether the game starts with the context. If not, it is only initialized.
 * @param debug Whether to log verbosely and time each system.
 * @param frameRate Frames a second. By default there is one frame for each fixed step.
 * @param maxLateFrames Most late frames to run back to back after a stall. The rest are dropped.
 * @param manual Whether the application supplies the frames itself, as tests do. No thread is
 *     started, and frame-rate and max-late-frames have no effect.
 * @param channels Settings by channel name. The built-in channels, and those that a system names in
 *     its GameSystem annotation, may be written in any letter case.
 */
@ConfigurationProperties(GameLoopProperties.PREFIX)
record GameLoopProperties(
    @DefaultValue("true") boolean enabled,
    @Nullable String name,
    @Nullable Double fixedRate,
    @Nullable Duration fixedTimestep,
    @Nullable Integer maxFixedStepsPerFrame,
    @Nullable List<String> order,
    @Nullable Boolean throwOnErrors,
    @Nullable Duration tickBudget,
    @Nullable Duration closeTimeout,
    @Nullable Integer queueCapacity,
    @Nullable Integer maxScripts,
    @Nullable Boolean autoStart,
    @Nullable Boolean debug,
    @Nullable Double frameRate,
    @Nullable Integer maxLateFrames,
    @DefaultValue("false") boolean manual,
    @DefaultValue Map<String, Channel> channels) {

  static final String PREFIX = "gameloop";
  static final ConfigurationPropertyName ROOT = ConfigurationPropertyName.of(PREFIX);

  /**
   * One channel's settings.
   *
   * @param timeScale Factor for the channel's deltas, timers and coroutines.
   * @param tickWhenPaused Whether the channel runs while the game does not.
   * @param unscaled Whether the channel ignores the loop's time scale.
   * @param fixed Whether the channel's clock, timers and coroutines advance in fixed steps.
   */
  record Channel(
      @Nullable Float timeScale,
      @Nullable Boolean tickWhenPaused,
      @Nullable Boolean unscaled,
      @Nullable Boolean fixed) {}
}
