package io.gameloop.engine;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.internal.kernel.LoopInternals;
import io.gameloop.internal.lifecycle.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Calls plugins' hooks on the loop thread, and remembers which plugins are owed an onDestroy. */
final class PluginHooks {
  private final Stage stage;
  private final EngineContext context;
  private final Lane lane;
  private final LoopInternals internals;
  private final List<Plugin> owedDestroy = new ArrayList<>();
  private final Set<String> installed = ConcurrentHashMap.newKeySet();

  PluginHooks(Stage stage, EngineContext context, Lane lane) {
    this.lane = lane;
    this.stage = stage;
    this.context = context;
    this.internals = LoopInternals.of(stage.loop());
  }

  /** Any thread. */
  boolean isInstalled(String name) {
    return installed.contains(name);
  }

  StepSequence.Step install(Plugin plugin) {
    return done -> {
      GameScope scope = stage.registry().openScope(plugin.name());
      owedDestroy.add(plugin);
      return internals.callListener(
          lane,
          plugin.hooks(),
          "install",
          () -> scope,
          transition -> plugin.hooks().install(context, transition),
          failure -> {
            if (failure == null) {
              installed.add(plugin.name());
            }
            done.accept(failure == null ? null : reported(plugin, "install", failure));
          });
    };
  }

  void registerSystems(Plugin plugin) {
    call(plugin, "registerSystems", () -> plugin.hooks().registerSystems(stage.loop()));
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
        internals.report(plugin.hooks(), "onDestroy", failure);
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
    internals.report(plugin.hooks(), hook, failure);
    return plugin.failedIn(hook, failure);
  }
}
