package io.gameloop.testkit.contract;

import io.gameloop.IGameLoop;
import io.gameloop.Transition;
import io.gameloop.engine.EngineContext;
import io.gameloop.engine.IGamePlugin;
import java.util.List;
import java.util.function.Consumer;

/** The suite's plugin. */
final class ProbePlugin implements IGamePlugin, Blueprint.Named {
  private final String name;
  private final Journal journal;
  private final List<String> dependencies;
  volatile List<String> optional = List.of();
  volatile Consumer<EngineContext> whenInstalled = context -> {};

  ProbePlugin(String name, Journal journal, String... dependencies) {
    this.name = name;
    this.journal = journal;
    this.dependencies = List.of(dependencies);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<String> dependencies() {
    return dependencies;
  }

  @Override
  public List<String> optionalDependencies() {
    return optional;
  }

  @Override
  public void install(EngineContext context, Transition transition) {
    journal.add(name + ".install");
    whenInstalled.accept(context);
  }

  @Override
  public void registerSystems(IGameLoop loop) {
    journal.add(name + ".registerSystems");
  }

  @Override
  public void onStart(EngineContext context) {
    journal.add(name + ".onStart");
  }

  @Override
  public void onDestroy(EngineContext context) {
    journal.add(name + ".onDestroy");
  }
}
