package io.gameloop.dagger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dagger.Binds;
import dagger.Component;
import dagger.Module;
import dagger.Provides;
import dagger.Subcomponent;
import dagger.multibindings.IntoSet;
import io.gameloop.GameLoopException;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.IGameRegistry;
import io.gameloop.IUpdateable;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is caught at start-up in components that are compiled without our processor. */
class HandWrittenSetsTest {
  @Singleton
  static final class Journal {
    final List<Object> ticked = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    @Inject
    Journal() {}
  }

  abstract static class Ticker implements IUpdateable {
    private Journal journal;

    @Inject
    void writeTo(Journal journal) {
      this.journal = journal;
    }

    @Override
    public void onUpdate() {
      journal.ticked.add(this);
    }
  }

  @GameSystem
  static final class Unscoped extends Ticker {
    @Inject
    Unscoped() {}
  }

  @Singleton
  static final class Hud extends Ticker {
    @Inject
    Hud() {}
  }

  static final class Bats extends Ticker {
    @Inject
    Bats() {}
  }

  static final class AddsItself extends Ticker {
    @Inject
    AddsItself(IGameRegistry loop) {
      loop.add(this);
    }
  }

  @Module
  interface ByHand {
    @Provides
    static IUpdateAdapter adapter() {
      return IUpdateAdapter.MANUAL;
    }

    @Provides
    static GameLoopConfig config(Journal journal) {
      return GameLoopConfig.defaults().withLogger((l, message, c) -> journal.warnings.add(message));
    }
  }

  @Module
  interface UnscopedInSet {
    @Binds
    @IntoSet
    IGameElement system(Unscoped system);
  }

  @Module
  interface HudInSet {
    @Binds
    @IntoSet
    IGameElement hud(Hud hud);
  }

  @Module
  interface BatsInSet {
    @Binds
    @IntoSet
    IGameElement bats(Bats bats);
  }

  @Module
  interface AddsItselfInSet {
    @Binds
    @IntoSet
    IGameElement system(AddsItself system);
  }

  interface Game extends GameLoopComponent {
    Journal journal();
  }

  @Singleton
  @Component(modules = {GameLoopModule.class, ByHand.class, UnscopedInSet.class})
  interface WrongInstance extends Game {
    Unscoped injectedElsewhere();
  }

  @Test
  void theWrongInstanceNeverTicks() {
    WrongInstance game = DaggerHandWrittenSetsTest_WrongInstance.create();

    assertThatThrownBy(game.starter()::start)
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll("Unscoped", "not be the one you inject", "Add @Singleton");
    assertThat(game.loop().getState()).isEqualTo(GameState.DESTROYED);
  }

  @Module(includes = {UnscopedInSet.class, AddsItselfInSet.class})
  interface ScopingProvider {
    @Provides
    @Singleton
    static Unscoped system(Journal journal) {
      Unscoped system = new Unscoped();
      system.writeTo(journal);
      return system;
    }
  }

  @Singleton
  @Component(modules = {GameLoopModule.class, ByHand.class, ScopingProvider.class})
  interface ScopedByProvider extends Game {
    Unscoped system();
  }

  @Test
  void aSystemThatItsProviderScopesTicksAndTheCheckLeavesNoCopy() {
    ScopedByProvider game = DaggerHandWrittenSetsTest_ScopedByProvider.create();

    try (GameLoopStarter starter = game.starter().start()) {
      starter.loop().step(1);
    }

    assertThat(game.journal().ticked)
        .hasExactlyElementsOfTypes(AddsItself.class, Unscoped.class)
        .contains(game.system());
  }

  @LevelScoped
  @Subcomponent(modules = {GameScopeModule.class, BatsInSet.class})
  interface UnqualifiedLevel extends GameScopeComponent {}

  @Singleton
  @Component(modules = {GameLoopModule.class, ByHand.class, HudInSet.class})
  interface WithLevel extends Game {
    UnqualifiedLevel level();
  }

  @Test
  void aLevelsSystemThatLacksTheQualifierFailsTheLevelAlone() {
    WithLevel game = DaggerHandWrittenSetsTest_WithLevel.create();

    try (GameLoopStarter starter = game.starter().start()) {
      assertThatThrownBy(game.level().starter()::start)
          .hasMessageContainingAll("Bats", "@ForLevel")
          .hasMessageNotContaining("Hud");
      starter.loop().step(1);
    }

    assertThat(game.journal().ticked).hasExactlyElementsOfTypes(Hud.class);
  }

  @LevelScoped
  @Subcomponent(modules = GameScopeModule.class)
  interface EmptyLevel extends GameScopeComponent {}

  @Singleton
  @Component(modules = {GameLoopModule.class, ByHand.class, AddsItselfInSet.class})
  interface WithUnscopedMember extends Game {
    EmptyLevel level();
  }

  @Test
  void aLevelDoesNotRebuildItsParentsUnscopedMembers() {
    WithUnscopedMember game = DaggerHandWrittenSetsTest_WithUnscopedMember.create();

    try (GameLoopStarter starter = game.starter().start()) {
      game.level().starter().start();
      starter.loop().step(1);
    }

    assertThat(game.journal().ticked).hasSize(1);
  }

  @RoomScoped
  @Subcomponent(modules = {GameRoomModule.class, BatsInSet.class})
  interface UnqualifiedRoom extends Game {
    EmptyLevel level();
  }

  @Singleton
  @Component(modules = ByHand.class)
  interface Lobby {
    UnqualifiedRoom room();
  }

  @Test
  void aRoomsSystemThatLacksTheQualifierIsWarnedOf() {
    UnqualifiedRoom room = DaggerHandWrittenSetsTest_Lobby.create().room();

    room.starter().start().close();

    assertThat(room.journal().warnings).singleElement().asString().contains("Bats", "@ForRoom");
  }

  @Test
  void aLevelInARoomJoinsThatRoomsLoop() {
    Lobby lobby = DaggerHandWrittenSetsTest_Lobby.create();
    UnqualifiedRoom room = lobby.room();
    EmptyLevel level = room.level();

    try (GameLoopStarter starter = room.starter().start()) {
      assertThat(level.starter().start().loop())
          .isSameAs(starter.loop())
          .isNotSameAs(lobby.room().loop());
    }

    assertThat(level.scope().isClosed()).isTrue();
  }
}
