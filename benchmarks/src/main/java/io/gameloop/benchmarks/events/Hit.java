package io.gameloop.benchmarks.events;

/** The event that every bus publishes. */
public record Hit(int points) {}
