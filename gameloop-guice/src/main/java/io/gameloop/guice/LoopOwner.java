package io.gameloop.guice;

import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Stage;
import com.google.inject.spi.InstanceBinding;
import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameRegistry;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The injector that owns a loop, and the starters of it and of the levels below it. */
final class LoopOwner {
  private final Injector injector;
  private final MissedSingletons missed;

  // An injector has no close and no place for our state, so this must not keep one alive. An open
  // level is held by its scope; a cleared reference marks one that has been closed.
  private final Map<Injector, WeakReference<Level>> levels =
      Collections.synchronizedMap(new WeakHashMap<>());
  private final InjectorContainer container;
  private @Nullable GameLoopStarter starter;

  LoopOwner(Injector injector) {
    this.injector = injector;
    this.missed = new MissedSingletons(injector);
    this.container = new InjectorContainer(injector, null, missed);
  }

  /** The owner of the loop that this injector sees, which may be the injector itself. */
  static LoopOwner above(Injector injector) {
    if (injector.getBinding(Stage.class) instanceof InstanceBinding<Stage> stage
        && stage.getInstance() == Stage.TOOL) {
      throw new GameLoopException(
          "An injector in Stage.TOOL builds no objects, so it cannot run a game. Use"
              + " Stage.DEVELOPMENT or Stage.PRODUCTION.");
    }
    return Lookup.bound(injector, Key.get(LoopOwner.class))
        .orElseThrow(
            () ->
                new GameLoopException(
                    "Neither this injector nor a parent of it has a loop. Install new"
                        + " GameLoopModule()."));
  }

  static GameLoopConfig config(Injector injector) {
    return Lookup.bound(injector, Key.get(RoomSetup.class))
        .map(RoomSetup::config)
        .or(() -> Lookup.bound(injector, Key.get(GameLoopConfig.class)))
        .orElseGet(GameLoopConfig::defaults);
  }

  MissedSingletons missed() {
    return missed;
  }

  GameLoopStarter starterOf(Injector member) {
    if (member.equals(injector)) {
      return ownStarter();
    }
    openBoundScope(member);
    return level(member, null).starter();
  }

  GameScope scopeOf(Injector member, @Nullable GameScope within) {
    if (member.equals(injector)) {
      throw new GameLoopException(
          "This injector owns the loop, so it is no level and has no GameScope. Install"
              + " GameScopeModule in a child injector, or inject IGameLoop.");
    }
    return level(member, within).scope();
  }

  private GameLoopStarter ownStarter() {
    // Guice runs the user's providers under locks of its own, so it is never called under ours.
    GameLoop loop = injector.getInstance(GameLoop.class);
    synchronized (this) {
      if (starter != null) {
        return starter;
      }
    }
    IUpdateAdapter adapter =
        Lookup.bound(injector, Key.get(RoomSetup.class))
            .map(RoomSetup::adapter)
            .or(() -> Lookup.bound(injector, Key.get(IUpdateAdapter.class)))
            .orElse(null);
    synchronized (this) {
      if (starter == null) {
        starter = GameLoopStarter.owning(loop, adapter, container);
      }
      return starter;
    }
  }

  private Level level(Injector member, @Nullable GameScope within) {
    WeakReference<Level> known = levels.get(member);
    Level level = known == null ? null : known.get();
    if (level != null) {
      return level;
    }
    Level enclosing = enclosingLevel(member);
    IGameRegistry around =
        enclosing != null ? enclosing.scope() : injector.getInstance(GameLoop.class);
    InjectorContainer above = enclosing != null ? enclosing.container() : container;
    Level opened =
        Level.open(within != null ? within : around, new InjectorContainer(member, above, missed));
    if (known == null && levels.putIfAbsent(member, new WeakReference<>(opened)) == null) {
      return opened;
    }
    // Either another thread was first, or this stands in for a level that is closed and gone.
    opened.starter().closeAsync();
    return known == null ? level(member, within) : opened;
  }

  /** Injectors in between that only hold bindings, and never asked for a starter, do not count. */
  private @Nullable Level enclosingLevel(Injector member) {
    for (Injector at = member.getParent();
        at != null && !at.equals(injector);
        at = at.getParent()) {
      openBoundScope(at);
      if (levels.containsKey(at)) {
        return level(at, null);
      }
    }
    return null;
  }

  /** Only a level's GameScopeModule knows which scope to open it in. */
  private static void openBoundScope(Injector member) {
    if (member.getBindings().containsKey(Key.get(GameScope.class))) {
      member.getInstance(GameScope.class);
    }
  }
}
