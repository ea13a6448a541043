package io.gameloop.guice;

import static io.gameloop.guice.GameLoopModule.starter;
import static io.gameloop.guice.GameLoopModule.systems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.multibindings.OptionalBinder;
import com.google.inject.util.Modules;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.IGameLoopLogger;
import io.gameloop.coroutine.Routine;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChildInjectorsTest extends InjectorFixture {
  static class InLevel extends Plain {
    @Inject GameScope scope;
  }

  @Test
  void aLevelNeedsNoModuleOfOursAndHasOneStarter() {
    Injector game = started(systems(Plain.class));
    Injector level = start(game.createChildInjector(systems(Scoped.class)));
    System.gc();
    assertThat(frame(game)).hasExactlyElementsOfTypes(Plain.class, Scoped.class);

    starter(level).close();

    assertThat(frame(game)).hasExactlyElementsOfTypes(Plain.class);
    assertThat(warnings).isEmpty();
  }

  @Test
  void aClosedLevelStaysClosed() {
    Injector game = started();
    Injector level = game.createChildInjector(systems(Scoped.class));
    starter(level).start().close();
    System.gc();

    assertThatThrownBy(() -> starter(level).start()).isInstanceOf(RuntimeException.class);
    assertThat(frame(game)).isEmpty();
  }

  @Test
  void aClosedLevelCanBeCollected() {
    Injector game = started();
    Injector level = game.createChildInjector(new GameScopeModule(), systems(InLevel.class));
    starter(level).start().close();
    frame(game);
    WeakReference<Object> system = new WeakReference<>(level.getInstance(InLevel.class));
    level = null;

    for (int i = 0; i < 10 && system.get() != null; i++) {
      System.gc();
    }

    assertThat(system.get()).isNull();
    assertThat(frame(game)).isEmpty();
  }

  @Test
  void aGrandchildClosesWithItsParentButNotTheOtherWayRound() {
    Injector game = started();
    Injector level = start(game.createChildInjector(new GameScopeModule(), systems(Plain.class)));
    Injector first = start(level.createChildInjector(systems(Scoped.class)));
    start(level.createChildInjector(systems(OtherScoped.class)));

    starter(first).close();
    assertThat(frame(game)).hasExactlyElementsOfTypes(Plain.class, OtherScoped.class);

    starter(level).close();
    assertThat(frame(game)).isEmpty();
  }

  @Test
  void anInjectorWithNoStarterBetweenGameAndLevelHoldsNothingUp() {
    Injector game = started();

    start(game.createChildInjector().createChildInjector(systems(Scoped.class)));

    assertThat(frame(game)).hasSize(1);
  }

  @Test
  void aLinkToTheParentsSystemLeavesItWithTheParent() {
    Injector game = started(systems(NeedsScoped.class));
    Injector level = start(game.createChildInjector(b -> b.bind(Service.class).to(Scoped.class)));
    assertThat(frame(game)).hasSize(2);

    starter(level).close();

    assertThat(frame(game)).hasSize(2);
  }

  @Test
  void aLevelsDependencyThatMovedUpFailsItsStart() {
    Injector game = started();

    assertThatThrownBy(() -> start(game.createChildInjector(systems(NeedsScoped.class))))
        .hasMessageContainingAll("$Scoped", "moved up", "systems(");
    assertThat(game.getInstance(IGameLoop.class).getState()).isEqualTo(GameState.PLAY);
  }

  @Test
  void aLevelsUnscopedSystemFailsItsStartThoughItMovedUp() {
    Injector game = started();

    assertThatThrownBy(() -> start(game.createChildInjector(systems(NeedsUnscoped.class))))
        .hasMessageContainingAll("$Unscoped", "is not a singleton");
  }

  @Test
  void aScopedLinkGivesEachLevelItsOwnSystem() {
    Injector game = started();
    Module link = binder -> binder.bind(Service.class).to(Unscoped.class).in(Singleton.class);

    start(game.createChildInjector(link));
    start(game.createChildInjector(link));

    assertThat(frame(game)).hasSize(2).doesNotHaveDuplicates();
  }

  @Singleton
  static class JustInTimeInLevel extends InLevel {}

  static class NeedsLevelsOwn extends Plain {
    @Inject JustInTimeInLevel system;
  }

  @Test
  void siblingsThatAreBuiltAheadCauseNoWarnings() {
    Injector game = started();
    Module modules = Modules.combine(new GameScopeModule(), systems(NeedsLevelsOwn.class));
    start(game.createChildInjector(modules));
    Injector second = game.createChildInjector(modules);
    Injector third = game.createChildInjector(modules);
    assertThat(frame(game)).hasSize(2);

    start(second);
    start(third);

    assertThat(frame(game)).hasSize(6).doesNotHaveDuplicates();
    assertThat(warnings).isEmpty();
  }

  @Test
  void aLevelsSingletonFirstAskedForAfterItsStartIsWarnedOf() {
    Injector level = start(started().createChildInjector(new GameScopeModule()));

    level.getInstance(JustInTimeInLevel.class);
    frame(level);

    assertThat(warnings).singleElement().asString().contains("JustInTimeInLevel");
  }

  @Test
  void aSceneIsANewLevelEachTimeItIsEntered() {
    Injector game = started();
    SceneManager scenes = game.getInstance(SceneManager.class);
    IGameScene cave = GameLoopModule.scene(game, systems(InLevel.class));

    scenes.push(cave).join();
    InLevel lower = (InLevel) frame(game).get(0);
    scenes.push(cave).join();
    assertThat(frame(game)).hasSize(1).doesNotContain(lower);

    scenes.pop().join();
    assertThat(frame(game)).containsExactly(lower);
    scenes.pop().join();
    assertThat(lower.scope.isClosed()).isTrue();
    assertThat(warnings).isEmpty();
  }

  @Test
  void roomsNeverShareALinksTarget() {
    Module link = binder -> binder.bind(Service.class).to(Scoped.class);

    try (GameRooms rooms = rooms(link)) {
      assertThatThrownBy(() -> rooms.open("a")).hasMessageContainingAll("$Scoped", "moved up");
    }
    try (GameRooms rooms = rooms(link, systems(Scoped.class))) {
      assertThat(rooms.open("a").resolve(Service.class))
          .isNotSameAs(rooms.open("b").resolve(Service.class));
    }
  }

  @Test
  void roomsTakeTheParentsConfigUnderTheirOwnName() {
    try (GameRooms rooms = rooms()) {
      GameLoopConfig config = rooms.open("a").loop().getConfig();

      config.getLogger().log(IGameLoopLogger.Level.WARNING, "heard", null);

      assertThat(config.getName()).contains("a");
      assertThat(warnings).containsExactly("heard");
    }
  }

  @Test
  void aChildThatInstallsTheModuleOwnsALoopAndCanHaveLevels() {
    Injector lobby = Guice.createInjector(stage(), environment());
    Injector a = start(lobby.createChildInjector(new GameLoopModule()));
    Injector b = start(lobby.createChildInjector(new GameLoopModule()));

    start(a.createChildInjector(new GameScopeModule(), systems(InLevel.class)));

    assertThat(frame(a)).hasSize(1);
    assertThat(frame(b)).isEmpty();
  }

  @Test
  void aParentsModuleCannotBeInstalledAgainBelowIt() {
    Injector level = started().createChildInjector(new GameScopeModule());

    assertThatThrownBy(() -> level.createChildInjector(new GameScopeModule()))
        .hasMessageContainingAll("GameScope", "bound multiple times");
    assertThatThrownBy(() -> level.createChildInjector(new GameLoopModule()))
        .hasMessageContainingAll("GameLoop", "bound multiple times");
  }

  @Test
  void aLevelOpenedInAnotherLevelsScopeClosesWithIt() {
    Injector game = started();
    Injector outer = start(game.createChildInjector(new GameScopeModule()));
    GameScope scope = outer.getInstance(GameScope.class);
    start(game.createChildInjector(new GameScopeModule(scope), systems(InLevel.class)));
    assertThat(((InLevel) frame(game).get(0)).scope).isNotSameAs(scope);

    starter(outer).close();

    assertThat(frame(game)).isEmpty();
  }

  @Test
  void aParentWithALoopCannotHaveRooms() {
    assertThatThrownBy(() -> GameLoopModule.rooms(game(), IUpdateAdapter.MANUAL, 1))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("has a loop");
  }

  static class NeedsService extends Plain {
    @Inject Service service;
  }

  @Test
  void aSystemThatRoomsShareThroughALinkIsWarnedOf() {
    Module link = binder -> binder.bind(Service.class).to(Scoped.class);
    Module scopedLink = binder -> binder.bind(Service.class).to(Plain.class).in(Singleton.class);

    assertThat(warningsOfARoom(link, systems(NeedsService.class)))
        .singleElement()
        .asString()
        .contains("$Scoped", "share it", "systems(");
    assertThat(warningsOfARoom(scopedLink, systems(NeedsService.class)))
        .singleElement()
        .asString()
        .contains("$Plain", "share it");
    assertThat(warningsOfARoom(systems(Scoped.class), link))
        .singleElement()
        .asString()
        .contains("$Scoped", "share it");
  }

  @Test
  void aSystemThatTheParentBindsByItsClassIsSharedWithoutAWarning() {
    Module link = binder -> binder.bind(Service.class).to(Scoped.class);
    Module lobby = Modules.combine(link, systems(Scoped.class));

    assertThat(warningsOfARoom(lobby, systems(NeedsService.class, NeedsScoped.class))).isEmpty();
  }

  @Test
  void aLevelMayUseASystemThatTheGameRunsBehindALink() {
    Injector game = started(binder -> binder.bind(Service.class).to(Scoped.class));

    start(game.createChildInjector(systems(NeedsService.class)));

    assertThat(frame(game)).hasSize(2);
    assertThat(warnings).isEmpty();
  }

  @Test
  void anOverriddenDefaultThatMovedUpDoesNotFailALevel() {
    Injector game = started();
    Module optional =
        binder -> {
          OptionalBinder<Service> service = OptionalBinder.newOptionalBinder(binder, Service.class);
          service.setDefault().to(Scoped.class);
          service.setBinding().to(OtherScoped.class);
        };

    start(game.createChildInjector(optional, systems(OtherScoped.class)));

    assertThat(frame(game)).hasExactlyElementsOfTypes(OtherScoped.class);
  }

  static final class Opened {
    final List<GameLoop> loops = new ArrayList<>();
    final List<String> released = new ArrayList<>();
  }

  static class OpensThings extends Plain {
    @Inject
    OpensThings(GameLoop loop, Opened opened) {
      opened.loops.add(loop);
      loop.openScope("files").own(() -> opened.released.add("file"));
      loop.startCoroutine(
          Routine.script(
              co -> {
                try {
                  co.await(Routine.frames(1));
                } finally {
                  opened.released.add("script");
                }
              }));
    }
  }

  static class FailsToBuild extends Plain {
    @Inject
    FailsToBuild(OpensThings unused) {
      throw new IllegalStateException("no map");
    }
  }

  @Test
  void aRoomWhoseSecondConstructorThrowsLeavesNothingOpen() {
    Opened opened = new Opened();
    Injector lobby =
        Guice.createInjector(stage(), environment(), b -> b.bind(Opened.class).toInstance(opened));
    Module room = systems(OpensThings.class, FailsToBuild.class);

    try (GameRooms ours = GameLoopModule.rooms(lobby, IUpdateAdapter.MANUAL, 1, room);
        GameRooms own =
            new GameRooms(
                IUpdateAdapter.MANUAL, 1, setup -> GameLoopModule.room(lobby, setup, room))) {
      assertThatThrownBy(() -> ours.open("a")).hasRootCauseMessage("no map");
      assertThatThrownBy(() -> own.open("b")).hasRootCauseMessage("no map");

      assertThat(opened.loops).hasSize(2).allMatch(loop -> loop.getState() == GameState.DESTROYED);
      assertThat(opened.released).containsExactlyInAnyOrder("file", "script", "file", "script");
    }
  }

  private List<String> warningsOfARoom(Module lobbyModule, Module roomModule) {
    warnings.clear();
    Injector lobby = Guice.createInjector(stage(), environment(), lobbyModule);
    try (GameRooms rooms = GameLoopModule.rooms(lobby, IUpdateAdapter.MANUAL, 1, roomModule)) {
      rooms.open("a");
    }
    return List.copyOf(warnings);
  }

  private GameRooms rooms(Module... modules) {
    Injector lobby = Guice.createInjector(stage(), environment());
    return GameLoopModule.rooms(lobby, IUpdateAdapter.MANUAL, 2, modules);
  }
}
