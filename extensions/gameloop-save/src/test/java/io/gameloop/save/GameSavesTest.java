package io.gameloop.save;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.annotation.JsonTypeName;
import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameTickable;
import io.gameloop.TimerHandle;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class GameSavesTest extends Games {
  record Unit(String name, int hp) {
    public boolean isAlive() {
      return hp > 0;
    }
  }

  record Army(List<Unit> units) {}

  record Fuse(TimerHandle timer) {}

  sealed interface Order {}

  record Explode(int power) implements Order {}

  @JsonTypeName("halt")
  record Stop() implements Order {}

  private final Box<Army> army = new Box<>("army", new Army(List.of(new Unit("Ann", 7))));
  private final List<Object> heard = new ArrayList<>();

  @Test
  void stateTimersCommandsAndClocksComeBackInANewLoop() throws IOException {
    Box<Fuse> fuse = new Box<>("fuse", new Fuse(null));
    GameLoop first = started(army, fuse, handler(Order.class, order -> {}));
    fuse.state = new Fuse(first.sendAfter(ofMillis(50), new Explode(3)));
    first.step(1);
    first.execute(() -> first.send(new Stop()));
    first.add((IGameTickable) delta -> first.send(new Stop()));
    first.step(1);
    Path file = directory.resolve("slots/one.json");
    GameSaves.of(first).save().join().write(file);
    List<Object> expected = new ArrayList<>();
    first.add(handler(Order.class, expected::add));
    first.drain();

    Box<Army> otherArmy = new Box<>("army", new Army(List.of()));
    Box<Fuse> otherFuse = new Box<>("fuse", new Fuse(null));
    GameLoop second = started(otherArmy, otherFuse, handler(Order.class, heard::add));
    GameSaves.of(second).restore(GameSave.read(file)).join();

    assertThat(Files.readString(file))
        .contains("\"type\": \"halt\"")
        .doesNotContain("alive", "io.gameloop");
    assertThat(otherArmy.state).isEqualTo(army.state);
    assertThat(second.getFrameIndex()).isEqualTo(2);
    assertThat(otherFuse.state.timer().remaining()).isEqualTo(ofMillis(30));
    second.step(2);
    assertThat(heard).isNotEmpty().isEqualTo(expected);
    second.step(1);
    assertThat(heard).endsWith(new Explode(3));
  }

  @Test
  void badFieldIsNamedAndNothingChanges() {
    GameLoop loop = started(army);
    String json = json(loop);
    Army before = army.state;
    GameSaves saves = GameSaves.of(loop);

    for (String wrong :
        List.of("\"hp\": \"many\"", "\"hp\": 1.5", "\"hp\": null", "\"hp\": 3000000000")) {
      assertFails(
          saves.restore(parse(json.replace("\"hp\": 7", wrong))), "\"army\"", "/units/0/hp");
    }
    assertFails(saves.restore(parse(json.replace(", \"hp\": 7", ""))), "\"army\"", "/units/0/hp");
    assertFails(
        saves.restore(parse(json.replace("\"hp\": 7", "\"hp\": 7, \"mp\": 1"))), "/units/0/mp");
    assertThat(army.state).isSameAs(before);
  }

  @Test
  void saveableThatThrowsIsNamedAndTheGameIsPutBack() {
    Box<Integer> gold = new Box<>("gold", 1);
    GameLoop loop = started(army, gold);
    GameSave save = GameSaves.of(loop).save().join();
    army.state = new Army(List.of());
    gold.state = 2;
    gold.onRestore = amount -> assertThat(amount).isEqualTo(2);

    assertFails(GameSaves.of(loop).restore(save), "\"gold\"", "restore()");
    assertThat(army.state.units()).isEmpty();
    assertThat(gold.state).isEqualTo(2);
  }

  @Test
  void restoreThatFailsAtTheStartFailsTheStartWithTheSameException() {
    GameSave save = parse(json(started(new Box<>("gold", 1))));
    Box<Integer> gold = new Box<>("gold", 0);
    IllegalStateException boom = new IllegalStateException("boom");
    gold.onRestore =
        amount -> {
          throw boom;
        };
    GameLoop loop = newLoop(gold);

    CompletableFuture<Void> restore = GameSaves.of(loop).restore(save);
    Throwable failure = catchThrowable(loop.startAsync()::join).getCause();

    assertThat(failure).isInstanceOf(SaveException.class).hasCause(boom);
    assertThatThrownBy(restore::join).cause().isSameAs(failure);
  }

  @Test
  void cancelledRestoreNeverHappensAndACloseCancelsOne() {
    GameSave save = parse(json(started(new Box<>("gold", 1))));
    Box<Integer> gold = new Box<>("gold", 0);
    GameLoop loop = newLoop(gold);
    GameSaves.of(loop).restore(save).cancel(false);
    loop.startAsync().join();
    assertThat(gold.state).isZero();

    GameLoop closed = newLoop();
    CompletableFuture<Void> waiting = GameSaves.of(closed).restore(save);
    closed.close();
    assertThat(waiting).isCancelled();
    assertThat(GameSaves.of(closed).save()).isCancelled();
  }

  @Test
  void blockingOnASaveInACallbackThrowsAndAGameThatIsNotStartedCannotBeSaved() {
    GameLoop loop = newLoop(army);
    GameSaves saves = GameSaves.of(loop);
    assertFails(saves.save(), "Only a started game");

    loop.add((IGameTickable) delta -> heard.add(catchThrowable(saves.save()::join)));
    loop.startAsync();
    loop.step(1);
    assertThat(heard).singleElement().isInstanceOf(IllegalStateException.class);
  }

  @Test
  void partAndTimersOfAnAbsentModSurviveASaveWithoutIt() {
    Box<Fuse> mod = new Box<>("mod", new Fuse(null));
    GameLoop withMod =
        started(army, handler(Order.class, order -> {}), handler(String.class, text -> {}));
    GameScope scope = withMod.openScope("mod");
    scope.add(mod);
    mod.state = new Fuse(scope.sendAfter(ofMillis(30), new Explode(9)));
    scope.sendAfter(ofMillis(20), new Stop());

    GameLoop without = started(new Box<>("army", army.state), handler(String.class, text -> {}));
    restore(without, json(withMod));
    without.sendAfter(ofSeconds(9), "takes the number that the mod's timer had");
    without.step(10);
    assertThat(log).singleElement().asString().contains("\"mod\"", "kept");

    Box<Fuse> again = new Box<>("mod", new Fuse(null));
    GameLoop back = started(handler(Order.class, heard::add), handler(String.class, text -> {}));
    back.openScope("mod").add(again);
    restore(back, json(without));
    assertThat(again.state.timer().remaining()).isEqualTo(ofMillis(30));
    back.step(3);
    assertThat(heard).containsExactly(new Stop(), new Explode(9));
  }

  @Test
  void keptPartsLastUntilARestoreSucceedsOrASaveableHasTheirKey() {
    String withMod = json(started(new Box<>("gold", 1), new Box<>("mod", 41)));
    GameLoop loop = started(new Box<>("gold", 1));
    String plain = json(loop);
    restore(loop, withMod);
    assertFails(
        GameSaves.of(loop).restore(parse(plain.replace("\"state\": 1", "\"state\": []"))), "gold");
    assertThat(json(loop)).contains("\"state\": 41");

    ElementHandle live = loop.add(new Box<>("mod", 42));
    assertThat(json(loop)).contains("\"state\": 42").doesNotContain("\"state\": 41");
    loop.remove(live);
    restore(loop, plain);
    assertThat(json(loop)).doesNotContain("mod");
  }

  @Test
  void whatCannotBeSavedIsListedAndTheListIsStored() {
    GameLoop loop = started(army);
    loop.once(ofSeconds(1), () -> {});
    GameSave save = GameSaves.of(loop).save().join();

    assertThat(save.unsaved()).singleElement().asString().contains("Runnable");
    assertThat(GameSave.fromBytes(save.toBytes()).unsaved()).isEqualTo(save.unsaved());
  }
}
