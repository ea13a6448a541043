package io.gameloop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** One stay of an element in the loop, and the listener calls that it may hear next. */
final class Life {
  final Puppet puppet;
  final Owner owner;
  final String channel;
  final int priority;

  /** Its rules; {@code Void.class} matches nothing. */
  final Class<?> before;

  final Class<?> after;

  ElementHandle handle;
  boolean enabled = true;
  boolean removed;

  /** Set once its init or start has failed, or may yet: the loop removes a joiner for that. */
  boolean mayFail;

  /** Set once it has surely caught up. */
  boolean settled;

  boolean heardInit;
  boolean started;
  boolean paused;
  CompletableFuture<?> asyncTick = CompletableFuture.completedFuture(null);

  Life(Puppet puppet, Owner owner, String channel, int priority, Class<?> before, Class<?> after) {
    this.puppet = puppet;
    this.owner = owner;
    this.channel = channel;
    this.priority = priority;
    this.before = before;
    this.after = after;
  }

  boolean isPresent() {
    return !removed && !owner.isClosed() && !(mayFail && !handle.isRegistered());
  }

  boolean mustPrecede(Life other) {
    return this != other && (before.isInstance(other.puppet) || other.after.isInstance(puppet));
  }

  /** Accepts {@code (init | start (pause resume)* pause? stop)* destroy}, with an init first. */
  void hear(String event, boolean loopIsClosing) {
    boolean allowed =
        switch (event) {
          case "init" -> isPresent() && !loopIsClosing && !started;
          case "start" -> isPresent() && !loopIsClosing && !started && heardInit;
          case "pause" -> isPresent() && started && !paused;
          case "resume" -> isPresent() && paused;
          case "stop" -> started;
          default -> (!isPresent() || loopIsClosing) && !started;
        };
    assertThat(allowed).as("%s may hear %s", this, event).isTrue();
    heardInit |= event.equals("init");
    started = Set.of("start", "pause", "resume").contains(event);
    paused = event.equals("pause");
  }

  /**
   * Takes, again and again, the highest priority among those that need wait for no other.
   *
   * @param lives in order of registration
   * @return nothing if the rules form a cycle
   */
  static Optional<List<Life>> inOrder(List<Life> lives) {
    List<Life> left = new ArrayList<>(lives);
    List<Life> order = new ArrayList<>();
    while (!left.isEmpty()) {
      Life next = null;
      for (Life life : left) {
        if ((next == null || life.priority > next.priority)
            && left.stream().noneMatch(other -> other.mustPrecede(life))) {
          next = life;
        }
      }
      if (next == null) {
        return Optional.empty();
      }
      left.remove(next);
      order.add(next);
    }
    return Optional.of(order);
  }

  @Override
  public String toString() {
    return puppet.name;
  }
}
