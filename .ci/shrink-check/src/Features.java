package com.example;

import dagger.Binds;
import dagger.Component;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoSet;
import io.gameloop.GameLoopException;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.IUpdateable;
import io.gameloop.coroutine.Routine;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.dagger.GameLoopModule;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/**
 * Uses the parts of the library that depend on reflection and that the demo's game does not use.
 */
public final class Features {
  interface Physics {}

  @GameSystem(channel = "Inherited", priority = 300, after = Physics.class)
  abstract static class Annotated {}

  static final class Camera extends Annotated implements IUpdateable {
    @Override
    public void onUpdate() {
      System.out.println("The camera ticks.");
    }
  }

  static final class Gravity implements IUpdateable, Physics {
    @Override
    public void onUpdate() {
      System.out.println("Gravity ticks.");
    }
  }

  @GameSystem
  static final class Unscoped implements IUpdateable {
    @Inject
    Unscoped() {}

    @Override
    public void onUpdate() {}
  }

  @Module
  interface Systems {
    @Binds
    @IntoSet
    IGameElement unscoped(Unscoped system);

    @Provides
    static IUpdateAdapter adapter() {
      return IUpdateAdapter.MANUAL;
    }
  }

  @Singleton
  @Component(modules = {GameLoopModule.class, Systems.class})
  interface Faulty extends GameLoopComponent {}

  public static void print() {
    try (GameLoop loop = new GameLoop()) {
      loop.add(new Camera());
      loop.add(new Gravity());
      loop.startAsync().join();
      loop.startCoroutine(
          Routine.script(
              co -> {
                co.await(Routine.frames(1));
                System.out.println("The script resumes.");
              }));
      loop.send("A command with no handler makes the default logger write a warning.");
      loop.step(2);
      for (ElementSnapshot it : loop.snapshot().elements()) {
        System.out.println(it.className() + " " + it.channel() + " " + it.priority() + it.phases());
      }
    }
    try (GameLoopStarter starter = DaggerFeatures_Faulty.create().starter().start()) {
      System.out.println("A system that is not a singleton was accepted.");
    } catch (GameLoopException refused) {
      System.out.println(refused.getMessage());
    }
  }
}
