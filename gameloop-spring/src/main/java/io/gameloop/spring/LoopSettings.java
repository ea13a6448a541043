package io.gameloop.spring;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoopConfig;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ListableBeanFactory;

/** Chooses a loop's config and adapter: the context's own, else its room's, else an ancestor's. */
final class LoopSettings {
  private final ListableBeanFactory beans;

  LoopSettings(ListableBeanFactory beans) {
    this.beans = beans;
  }

  GameLoopConfig config() {
    GameLoopConfig config = nearest(GameLoopConfig.class, RoomSetup::config);
    return config != null ? config : GameLoopConfig.defaults();
  }

  @Nullable IUpdateAdapter adapter() {
    return nearest(IUpdateAdapter.class, RoomSetup::adapter);
  }

  private <T> @Nullable T nearest(Class<T> type, Function<RoomSetup, T> ofRoom) {
    if (beans.containsBeanDefinition(BeanNames.ROOM_SETUP)
        && beans.getBeanNamesForType(type).length == 0) {
      return ofRoom.apply(beans.getBean(BeanNames.ROOM_SETUP, RoomSetup.class));
    }
    // Unlike an injected provider, this one tries the parent only if the context has no such bean.
    return beans.getBeanProvider(type).getIfAvailable();
  }
}
