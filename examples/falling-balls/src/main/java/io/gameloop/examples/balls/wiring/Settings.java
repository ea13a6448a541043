package io.gameloop.examples.balls.wiring;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoopConfig;

/** What every wiring is given. */
public record Settings(GameLoopConfig config, IUpdateAdapter adapter, long seed) {}
