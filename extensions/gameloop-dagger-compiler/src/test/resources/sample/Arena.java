package sample;

import dagger.BindsInstance;
import dagger.Component;
import io.gameloop.GameSystem;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.dagger.GameRoomModule;
import io.gameloop.dagger.RoomScoped;
import io.gameloop.host.IUpdateAdapter;
import jakarta.inject.Inject;

@RoomScoped
@Component(modules = {GameRoomModule.class, RoomSystems.class})
interface Arena extends GameLoopComponent {
  @Component.Factory
  interface Factory {
    Arena create(@BindsInstance IUpdateAdapter adapter);
  }

  @RoomScoped
  @GameSystem
  final class Referee extends Ticker {
    @Inject
    Referee() {}
  }
}
