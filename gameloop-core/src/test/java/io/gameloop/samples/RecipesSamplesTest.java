package io.gameloop.samples;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.GameSystem;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickable;
import io.gameloop.TimerHandle;
import io.gameloop.Transition;
import io.gameloop.engine.EngineContext;
import io.gameloop.engine.GameEngine;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneLayer;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples of the manual's recipes. */
class RecipesSamplesTest {
  private static final GameLoopConfig CONFIG = GameLoopConfig.defaults().withThrowOnErrors(true);

  private final List<String> calls = new ArrayList<>();

  @AutoClose private final GameLoop loop = new GameLoop(CONFIG);

  record Jump() {}

  @GameSystem(channel = GAMEPLAY)
  final class Hero implements IGameCommandHandler<Jump>, IGameFixedTickable {
    private int presses;

    @Override
    public Class<Jump> getCommandType() {
      return Jump.class;
    }

    @Override
    public void handle(Jump command) {
      presses++;
    }

    @Override
    public void fixedTick(float fixedDeltaTime) {
      if (presses > 0) {
        presses--;
        jump();
      }
    }

    private void jump() {
      calls.add("jump");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 60, 240})
  void eachPressCountsOnce(int framesPerSecond) {
    loop.setChannelFixed(GAMEPLAY, true);
    loop.add(new Hero());
    loop.startAsync();
    for (int press = 0; press < 2; press++) {
      loop.send(new Jump()); // when the key goes down, from any thread
    }
    for (int frame = 0; frame < framesPerSecond; frame++) {
      loop.frame(1_000_000_000L / framesPerSecond);
    }

    assertThat(calls).containsExactly("jump", "jump");
  }

  @Test
  void higherPriorityIsDrawnUnderneath() {
    IGameRenderable hud = drawing("hud");
    IGameRenderable sprites = drawing("sprites");
    IGameRenderable background = drawing("background");
    loop.register(hud).low().add();
    loop.register(sprites).add();
    loop.register(background).high().add(); // drawn: background, sprites, hud
    loop.startAsync();
    loop.step(1);

    assertThat(calls).containsExactly("background", "sprites", "hud");
  }

  record Menu(IGameRenderable panel) implements IGameScene {
    @Override
    public SceneLayer sceneLayer() {
      return SceneLayer.OVERLAY;
    }

    @Override
    public void onEnter(Transition transition) {
      transition.scope().add(panel);
    }
  }

  @Test
  void overlayIsDrawnOverTheLowestPriority() {
    loop.register(drawing("hud")).low().add();
    loop.startAsync();
    SceneManager.of(loop).push(new Menu(drawing("menu")));
    loop.step(1);

    assertThat(calls).containsExactly("hud", "menu");
  }

  @Test
  void loadingScreenShowsUntilTheLevelIsReady() {
    Queue<Runnable> work = new ArrayDeque<>();
    Executor background = work::add;
    SceneManager scenes = SceneManager.of(loop);
    IGameRenderable spinner = drawing("spinner");
    loop.startAsync();

    IGameScene loadingScreen = transition -> transition.scope().add(spinner);
    IGameScene level =
        transition -> {
          GameScope scope = transition.scope();
          transition.waitFor(
              CompletableFuture.supplyAsync(this::readMap, background)
                  .thenAcceptAsync(map -> scope.add(drawing(map)), scope::execute));
        };
    scenes.replace(level, loadingScreen);

    loop.step(3);
    assertThat(calls).containsExactly("spinner", "spinner", "spinner");
    calls.clear();
    work.remove().run();
    loop.step(2);
    assertThat(calls).endsWith("forest").doesNotContainSequence("forest", "spinner");
    assertThat(scenes.getStack()).containsExactly(level);
  }

  private String readMap() {
    return "forest";
  }

  static final class Cooldown {
    private final Duration length;
    private final TimerHandle timer;

    Cooldown(GameScope scope, Duration length) {
      this.length = length;
      timer = scope.once(length, () -> {}, GAMEPLAY);
      timer.cancel(); // ready from the start
    }

    boolean tryUse() {
      return remaining().isZero() && timer.reschedule(length);
    }

    Duration remaining() {
      return timer.remaining();
    }
  }

  @Test
  void cooldownStandsStillInAPause() {
    Cooldown fireball = new Cooldown(loop.openScope("mage"), Duration.ofSeconds(2));
    loop.startAsync();
    assertThat(fireball.tryUse()).isTrue();
    loop.frame(50_000_000);
    loop.pauseAsync();
    loop.step(600);
    assertThat(fireball.remaining()).isEqualTo(Duration.ofMillis(1950));
    assertThat(fireball.tryUse()).isFalse();

    loop.resumeAsync();
    loop.step(117);

    assertThat(fireball.tryUse()).isTrue();
    assertThat(fireball.tryUse()).isFalse();
  }

  @Test
  void cooldownAsADeadline() {
    loop.add(new Hero());
    loop.startAsync();
    long readyAt = loop.getChannelTimeNanos(GAMEPLAY) + Duration.ofSeconds(2).toNanos();
    int frames = 0;
    while (frames < 1000) {
      boolean ready = loop.getChannelTimeNanos(GAMEPLAY) >= readyAt;
      if (ready) {
        break;
      }
      loop.step(1);
      frames++;
    }

    assertThat(frames).isEqualTo(120);
  }

  record Shop(List<String> goods) {}

  record EconomyMod(Shop shop) implements IGamePlugin {
    @Override
    public String name() {
      return "economy";
    }

    @Override
    public void install(EngineContext context, Transition transition) {
      context.register(Shop.class, shop);
    }
  }

  static final class FishingMod implements IGamePlugin {
    @Override
    public String name() {
      return "fishing";
    }

    @Override
    public List<String> optionalDependencies() {
      return List.of("economy");
    }

    @Override
    public void install(EngineContext context, Transition transition) {
      context.tryResolve(Shop.class).ifPresent(shop -> shop.goods().add("fishing rod"));
    }
  }

  @Test
  void modIsInstalledAfterItsOptionalDependency() {
    Shop shop = new Shop(new ArrayList<>());
    try (GameEngine engine = new GameEngine(CONFIG, IUpdateAdapter.MANUAL)) {
      engine.use(new FishingMod()).use(new EconomyMod(shop)).start().join();
    }

    assertThat(shop.goods()).containsExactly("fishing rod");
  }

  @Test
  void modStartsWithoutItsOptionalDependency() {
    try (GameEngine engine = new GameEngine(CONFIG, IUpdateAdapter.MANUAL)) {
      assertThat(engine.use(new FishingMod()).start()).succeedsWithin(Duration.ofSeconds(30));
    }
  }

  record Monster(int id) {}

  record Move(Monster monster) {}

  @Test
  void movesArePlannedInParallelAndAppliedInOrder() {
    List<Monster> monsters = IntStream.range(0, 1000).mapToObj(Monster::new).toList();
    List<Monster> moved = new ArrayList<>();
    loop.subscribe(Move.class, move -> moved.add(move.monster()));
    IGameTickable ai =
        deltaTime -> {
          List<Move> moves = monsters.parallelStream().map(this::plan).toList(); // only reads
          moves.forEach(loop::publish); // on the loop thread again, in the order of the list
        };
    loop.add(ai);
    loop.startAsync();
    loop.step(1);

    assertThat(moved).isEqualTo(monsters);
  }

  private Move plan(Monster monster) {
    return new Move(monster);
  }

  @Test
  void workersCallDoesNotRunWhileTheTickWaitsForTheWorker() {
    IGameTickable ai =
        deltaTime -> {
          CompletableFuture.runAsync(() -> loop.call(() -> calls.add("call"))).join();
          calls.add("end of tick");
        };
    loop.add(ai);
    loop.startAsync();
    loop.step(1);
    assertThat(calls).containsExactly("end of tick");

    loop.drain();
    assertThat(calls).containsExactly("end of tick", "call");
  }

  private IGameRenderable drawing(String name) {
    return alpha -> calls.add(name);
  }
}
