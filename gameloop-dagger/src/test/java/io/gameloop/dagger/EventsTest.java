package io.gameloop.dagger;

import static org.assertj.core.api.Assertions.assertThat;

import dagger.Component;
import dagger.Module;
import dagger.Provides;
import dagger.Subcomponent;
import io.gameloop.IGameElement;
import io.gameloop.IGameEvents;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventsTest {
  abstract static class Listener implements IGameElement {
    final List<String> heard = new ArrayList<>();

    Listener(IGameEvents events) {
      events.subscribe(String.class, heard::add);
    }
  }

  @Singleton
  static final class Score extends Listener {
    @Inject
    Score(IGameEvents events) {
      super(events);
    }
  }

  @LevelScoped
  static final class Bats extends Listener {
    @Inject
    Bats(IGameEvents events) {
      super(events);
    }
  }

  @Module
  interface ByHand {
    @Provides
    static IUpdateAdapter adapter() {
      return IUpdateAdapter.MANUAL;
    }
  }

  @Singleton
  @Component(modules = {GameLoopModule.class, ByHand.class})
  interface Game extends GameLoopComponent {
    IGameEvents events();

    Cave cave();
  }

  @RoomScoped
  @Component(modules = {GameRoomModule.class, ByHand.class})
  interface Room extends GameLoopComponent {
    IGameEvents events();

    Cellar cellar();
  }

  @LevelScoped
  @Subcomponent(modules = GameScopeModule.class)
  interface Cave extends GameScopeComponent {
    Bats bats();

    Score score();
  }

  @LevelScoped
  @Subcomponent(modules = GameScopeModule.class)
  interface Cellar extends GameScopeComponent {
    IGameEvents events();
  }

  @Test
  void aLevelsSubscriptionsEndWithItAndASingletonsDoNot() {
    Game game = DaggerEventsTest_Game.create();
    try (GameLoopStarter starter = game.starter().start()) {
      assertThat(game.events()).isSameAs(starter.loop());
      Cave cave = game.cave();
      Bats bats = cave.bats();
      Score score = cave.score(); // The level is the first to ask for this singleton.
      GameLoopStarter level = cave.starter().start();

      game.events().publish("in the cave");
      level.close();
      game.events().publish("outside");

      assertThat(bats.heard).containsExactly("in the cave");
      assertThat(score.heard).containsExactly("in the cave", "outside");
    }
  }

  @Test
  void aRoomAndItsLevelEachHaveTheirOwn() {
    Room room = DaggerEventsTest_Room.create();
    try (GameLoopStarter starter = room.starter().start()) {
      Cellar cellar = room.cellar();

      assertThat(room.events()).isSameAs(starter.loop());
      assertThat(cellar.events()).isSameAs(cellar.scope());
    }
  }
}
