package io.gameloop.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gameloop.engine.SceneManager;
import io.gameloop.engine.ServiceKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Plugins, their services, and the scene manager. */
abstract class PluginRules<C> extends RoomRules<C> {
  private final ProbePlugin audio = new ProbePlugin("audio", journal, "files");
  private final ProbePlugin files = new ProbePlugin("files", journal);

  @Test
  void installsPluginsInDependencyOrderAroundTheGamesStart() {
    close(started(game(byHand.holding(audio, alpha, files))));

    journal.assertHas(
        "files.install",
        "audio.install",
        "files.registerSystems",
        "audio.registerSystems",
        "alpha.onStartGame",
        "files.onStart",
        "audio.onStart",
        "alpha.onDestroy",
        "audio.onDestroy",
        "files.onDestroy");
  }

  @Test
  void aMissingPluginFailsTheStartBeforeAnyHook() {
    assertFailsSaying(() -> started(game(byHand.holding(audio, alpha))), "files", "audio");

    assertEquals(List.of(), journal.of("install", "onInit"));
  }

  @Test
  void anOptionalDependencyOrdersPluginsAndMayBeMissing() {
    ProbePlugin mod = new ProbePlugin("aMod", journal);
    mod.optional = List.of("files", "absent");
    ProbePlugin other = new ProbePlugin("zMod", journal);
    files.optional = List.of("zMod");

    started(game(byHand.holding(mod, files, other)));

    journal.assertHas("zMod.install", "files.install", "aMod.install");
  }

  @Test
  void aLevelInstallsAndDestroysOnlyItsOwnPlugins() {
    C game = started(game(byHand.holding(files)));

    close(started(levelOf(game, audio)));

    journal.assertHas("files.install", "audio.install", "audio.onDestroy");
  }

  @Test
  void bindsTheSceneManagerThatPluginsAndLevelsSee() {
    List<SceneManager> resolved = new ArrayList<>();
    files.whenInstalled = context -> resolved.add(context.resolve(SceneManager.class));

    C game = started(game(byHand.holding(files)));

    assertEquals(List.of(get(game, SceneManager.class)), resolved);
    assertSame(resolved.get(0), get(started(levelOf(game)), SceneManager.class));
  }

  @Test
  void resolveFallsBackToTheContainer() {
    assumeTrue(resolvesServices(), "the container cannot be asked at run time");
    Save save = new Save("autosave");
    List<Optional<Save>> resolved = new ArrayList<>();
    files.whenInstalled =
        context -> {
          resolved.add(context.tryResolve(ServiceKey.of("autosave", Save.class)));
          resolved.add(context.tryResolve(ServiceKey.of("quicksave", Save.class)));
        };

    started(game(byHand.holding(files, save)));

    assertEquals(List.of(Optional.of(save), Optional.empty()), resolved);
  }

  record Save(String name) implements Blueprint.Named {}
}
