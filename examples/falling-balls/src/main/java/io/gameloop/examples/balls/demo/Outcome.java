package io.gameloop.examples.balls.demo;

import java.util.List;

/** How a scripted round went. The hash covers every callback, from the first init to closing. */
record Outcome(
    List<String> timeline, long frames, int balls, int score, long callbacks, long hash) {}
