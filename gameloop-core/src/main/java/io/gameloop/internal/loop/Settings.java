package io.gameloop.internal.loop;

import io.gameloop.IGameLoopLogger;
import java.util.List;
import java.util.function.LongSupplier;

/** A loop's configuration, with times in nanoseconds. */
public record Settings(
    String name,
    long stepNanos,
    int maxFixedSteps,
    List<List<Class<?>>> order,
    boolean throwOnErrors,
    long budgetNanos,
    LongSupplier clock,
    IGameLoopLogger logger,
    long closeTimeoutNanos,
    int queueCapacity,
    int maxScripts,
    boolean debug) {}
