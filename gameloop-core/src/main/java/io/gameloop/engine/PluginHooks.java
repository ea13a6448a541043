package io.gameloop.engine;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameLoop;
import io.gameloop.IGameRegistry;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.ListenerCall;
import io.gameloop.internal.sequence.ListenerCalls;
import io.gameloop.internal.sequence.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls plugins' hooks on the loop thread, and remembers which plugins are owed an onDestroy. */
final class PluginHooks {
  private final IGameLoop loop;
  private final IGameRegistry registry;
  private final EngineContext context;
  private final Activity activity;
  private final ListenerCalls listeners;
  private final ErrorReporter errors;
  private final List<Plugin> owedDestroy = new ArrayList<>();
  private final Set<String> installed = ConcurrentHashMap.newKeySet();

  PluginHooks(
      IGameLoop loop,
      IGameRegistry registry,
      EngineContext context,
      Activity activity,
      ListenerCalls listeners,
      ErrorReporter errors) {
    this.loop = loop;
    this.registry = registry;
    this.context = context;
    this.activity = activity;
    this.listeners = listeners;
    this.errors = errors;
  }

  /** Any thread may call it. */
  boolean isInstalled(String name) {
    return installed.contains(name);
  }

  /** Appends a plugin's {@code install} to a start-up, which its failure aborts. */
  void thenInstall(Plugin plugin, Sequence startUp) {
    GameScope[] scope = new GameScope[1];
    ListenerCall.Target install =
        new ListenerCall.Target(
            plugin.hooks().getClass(),
            "install",
            () -> scope[0],
            transition -> plugin.hooks().install(context, transition));
    Consumer<@Nullable Throwable> done =
        failure -> {
          if (failure == null) {
            installed.add(plugin.name());
            startUp.wake();
          } else {
            startUp.abort(reported(plugin, "install", failure));
          }
        };
    startUp
        .thenRun(
            () -> {
              scope[0] = registry.openScope(plugin.name());
              owedDestroy.add(plugin);
            })
        .then(new ListenerCall(listeners, install, activity, done));
  }

  void registerSystems(Plugin plugin) {
    call(plugin, "registerSystems", () -> plugin.hooks().registerSystems(loop));
  }

  void onStart(Plugin plugin) {
    call(plugin, "onStart", () -> plugin.hooks().onStart(context));
  }

  void destroyAll() {
    while (!owedDestroy.isEmpty()) {
      Plugin plugin = owedDestroy.remove(owedDestroy.size() - 1);
      try {
        plugin.hooks().onDestroy(context);
      } catch (Throwable failure) {
        errors.reportWithoutThrowing(ErrorSource.of(plugin.hooks()), "onDestroy", failure);
      }
    }
  }

  private void call(Plugin plugin, String hook, Runnable call) {
    try {
      call.run();
    } catch (Throwable failure) {
      throw reported(plugin, hook, failure);
    }
  }

  private GameLoopException reported(Plugin plugin, String hook, Throwable failure) {
    errors.reportWithoutThrowing(ErrorSource.of(plugin.hooks()), hook, failure);
    return plugin.failedIn(hook, failure);
  }
}
