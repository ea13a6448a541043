package io.gameloop.inject;

import static java.util.Objects.requireNonNull;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import io.gameloop.IGameRegistry;
import io.gameloop.Registration;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.loop.LoopParts;
import io.gameloop.runtime.GameLoop;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An element that registers itself, which suits what is made during play. Call {@link #tryRegister}
 * last in the constructor, so that nothing half-built can tick.
 *
 * <p>Any thread may call it. Off the loop thread, registering and unregistering are queued like
 * every {@code add} and {@code remove}.
 */
public abstract class GameLoopElement implements IGameElement {
  /** Where it was added, and whether the loop has yet to do so. */
  private static final class Membership {
    final IGameRegistry registry;
    final ElementHandle handle;
    volatile boolean queued;

    Membership(IGameRegistry registry, ElementHandle handle) {
      this.registry = registry;
      this.handle = handle;
      // A handle that is not registered may be queued or long gone. Only the queue can tell which.
      if (!handle.isRegistered()) {
        queued = true;
        LoopParts.of(registry).thread.signalOrRun(() -> queued = false);
      }
    }
  }

  private final @Nullable IGameRegistry registry;
  private @Nullable String channel;
  private @Nullable Integer priority;
  private volatile @Nullable Membership membership;

  /** Makes an element that joins the loop in whose callback it calls {@link #tryRegister}. */
  protected GameLoopElement() {
    this.registry = null;
  }

  /**
   * Makes an element that joins the given registry.
   *
   * @param registry the loop, or a scope that it should end with
   */
  protected GameLoopElement(IGameRegistry registry) {
    this.registry = requireNonNull(registry, "registry");
  }

  /**
   * Sets the channel for the next registration, its own or a container's. It wins over
   * {@code @GameSystem}.
   *
   * @param channel the channel's name
   * @throws IllegalArgumentException if it is blank
   */
  protected final void configure(String channel) {
    this.channel = Checks.channel(channel);
  }

  /**
   * Sets the channel and the priority for the next registration, its own or a container's. They win
   * over {@code @GameSystem}.
   *
   * @param channel the channel's name
   * @param priority the higher, the earlier it runs
   * @throws IllegalArgumentException if the channel is blank
   */
  protected final void configure(String channel, int priority) {
    configure(channel);
    this.priority = priority;
  }

  /**
   * Finds where to register.
   *
   * @return the constructor's registry, else the loop whose callback this thread is in, else empty
   */
  protected Optional<IGameRegistry> resolveLoop() {
    return registry != null ? Optional.of(registry) : GameLoop.active().map(loop -> loop);
  }

  /**
   * Adds this element to what {@link #resolveLoop} finds. If it is there already, nothing changes.
   *
   * @return true if it is now registered, or that is queued; false if there is no loop to be found,
   *     or the loop or the scope is closed
   * @throws io.gameloop.GameLoopException if its order rules would close a cycle
   */
  public final boolean tryRegister() {
    Membership known = membership;
    if (known != null && known.handle.isRegistered()) {
      return true; // Perhaps as a container's proxy, which the loop could not tell is this.
    }
    IGameRegistry target = resolveLoop().orElse(null);
    if (target == null) {
      return isRegistered();
    }
    try {
      ElementHandle handle = configured(target.register(this)).add();
      membership = new Membership(target, handle);
      return true;
    } catch (IllegalStateException e) {
      if (isClosed(target)) {
        return false;
      }
      throw e;
    }
  }

  /**
   * Removes this element. It may register again later.
   *
   * @return true if it was registered, or that was queued
   */
  public final boolean tryUnregister() {
    Membership known = membership;
    membership = null;
    if (known != null && (known.queued || known.handle.isRegistered())) {
      known.registry.remove(known.handle);
      return true;
    }
    Optional<IGameRegistry> holder = holder(known);
    holder.ifPresent(found -> found.remove(this));
    return holder.isPresent();
  }

  /** {@return whether the loop holds this element, whoever added it} */
  public final boolean isRegistered() {
    Membership known = membership;
    return (known != null && known.handle.isRegistered()) || holder(known).isPresent();
  }

  final @Nullable String channel() {
    return channel;
  }

  final @Nullable Integer priority() {
    return priority;
  }

  final void registeredAs(IGameRegistry loop, ElementHandle handle) {
    membership = new Membership(loop, handle);
  }

  /** Finds it where someone else has added it. */
  private Optional<IGameRegistry> holder(@Nullable Membership known) {
    return (known != null ? Optional.of(known.registry) : resolveLoop())
        .filter(found -> found.contains(this));
  }

  private Registration configured(Registration plain) {
    Registration inChannel = channel == null ? plain : plain.channel(channel);
    return priority == null ? inChannel : inChannel.priority(priority);
  }

  private static boolean isClosed(IGameRegistry registry) {
    return (registry instanceof GameScope scope && scope.isClosed())
        || LoopParts.of(registry).shutdown.isAsked();
  }
}
