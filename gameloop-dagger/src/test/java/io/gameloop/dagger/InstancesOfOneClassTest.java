package io.gameloop.dagger;

import static org.assertj.core.api.Assertions.assertThat;

import dagger.BindsInstance;
import dagger.Component;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.ElementsIntoSet;
import io.gameloop.IGameElement;
import io.gameloop.IUpdateable;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The order of several instances of one class, which Dagger hands over in a hash set. */
class InstancesOfOneClassTest {
  private final List<String> ticked = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  class Unnamed implements IUpdateable {
    final String name;

    Unnamed(String name) {
      this.name = name;
    }

    @Override
    public void onUpdate() {
      ticked.add(name);
    }
  }

  final class Paddle extends Unnamed {
    Paddle(String name) {
      super(name);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  @Module
  interface Listed {
    @Provides
    @ElementsIntoSet
    static Set<IGameElement> all(List<IGameElement> elements) {
      return Set.copyOf(elements);
    }

    @Provides
    static IUpdateAdapter adapter() {
      return IUpdateAdapter.MANUAL;
    }
  }

  @Singleton
  @Component(modules = {GameLoopModule.class, Listed.class})
  interface Game extends GameLoopComponent {
    @Component.Factory
    interface Factory {
      Game create(@BindsInstance List<IGameElement> elements, @BindsInstance GameLoopConfig config);
    }
  }

  @Test
  void theyTickInTheOrderOfTheirNamesInEveryRun() {
    for (int run = 0; run < 20; run++) {
      runOneFrame(new Paddle("top"), new Paddle("left"), new Paddle("right"));

      assertThat(ticked).containsExactly("left", "right", "top");
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void thoseWithoutNamesAllTickAndAreWarnedOfOnce() {
    runOneFrame(new Unnamed("a"), new Unnamed("b"), new Unnamed("c"));

    assertThat(ticked).containsExactlyInAnyOrder("a", "b", "c");
    assertThat(warnings).singleElement().asString().contains("$Unnamed", "toString()");
  }

  @Test
  void thoseWithEqualNamesAreWarnedOf() {
    runOneFrame(new Paddle("left"), new Paddle("left"), new Unnamed("alone"));

    assertThat(warnings).singleElement().asString().contains("$Paddle", "toString()");
  }

  private void runOneFrame(IGameElement... elements) {
    ticked.clear();
    GameLoopConfig config =
        GameLoopConfig.defaults().withLogger((level, message, cause) -> warnings.add(message));
    Game game = DaggerInstancesOfOneClassTest_Game.factory().create(List.of(elements), config);
    try (GameLoopStarter starter = game.starter().start()) {
      starter.loop().step(1);
    }
  }

  @Test
  void theOrderOfASetThatHasOneIsKept() {
    List<IGameElement> listed =
        IntStream.range(0, 20).<IGameElement>mapToObj(i -> new Unnamed("" + i)).toList();

    Members members = new Members(() -> new LinkedHashSet<>(listed), Set::of);

    assertThat(members.get()).containsExactlyElementsOf(listed);
  }
}
