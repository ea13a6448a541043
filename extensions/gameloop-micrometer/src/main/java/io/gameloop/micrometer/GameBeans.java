package io.gameloop.micrometer;

import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.util.Collection;
import java.util.Map;
import org.springframework.beans.factory.ListableBeanFactory;

/**
 * Holds the singleton loops of a context, and its rooms by bean name, without those of its parents.
 */
record GameBeans(Collection<GameLoop> loops, Map<String, GameRooms> rooms) {
  static GameBeans in(ListableBeanFactory beans) {
    return new GameBeans(
        beans.getBeansOfType(GameLoop.class, false, true).values(),
        beans.getBeansOfType(GameRooms.class, false, true));
  }
}
