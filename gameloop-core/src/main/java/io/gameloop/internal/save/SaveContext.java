package io.gameloop.internal.save;

import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.channel.FixedSteps;
import io.gameloop.internal.element.CatchUp;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.element.Removals;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.message.Commands;
import io.gameloop.internal.message.Events;
import io.gameloop.internal.message.Tasks;
import io.gameloop.internal.monitor.FrameMonitor;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.ListenerCalls;
import io.gameloop.internal.sequence.SequenceQueue;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.timer.Scheduler;

/** The parts of a loop that a capture reads and a restore writes. */
public record SaveContext(
    LoopThread thread,
    ErrorReporter errors,
    GameStatus game,
    Channels channels,
    FixedSteps fixedSteps,
    FrameMonitor monitor,
    Profiler profiler,
    ElementOrder order,
    Scheduler scheduler,
    ElementRegistry elements,
    CatchUp catchUp,
    Removals removals,
    SequenceQueue transitions,
    SequenceQueue sceneChanges,
    DeferredWork deferred,
    ListenerCalls listeners,
    Commands commands,
    Events events,
    Tasks tasks,
    ScopeNode root) {}
