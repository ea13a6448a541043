package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopException;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;
import io.gameloop.Registration;
import org.junit.jupiter.api.Test;

final class OrderTest extends LoopFixture {
  private interface Marked {}

  private class Named implements IGameTickable {
    @Override
    public void tick(float deltaTime) {
      journal.add(getClass().getSimpleName());
    }
  }

  private final class Input extends Named {}

  private class Physics extends Named {}

  private final class Ragdoll extends Physics implements Marked {}

  private final class Camera extends Named {}

  @GameSystem(channel = GAMEPLAY, priority = GameLoopPriority.HIGH)
  private class Boss extends Named {}

  private final class FinalBoss extends Boss {}

  @GameSystem(after = Input.class, before = Camera.class)
  private final class Player extends Named {}

  private void ticksAs(String order) {
    play();
    frame();
    heard(order);
  }

  private IUpdateable update(String name) {
    return note(name)::run;
  }

  @Test
  void higherPriorityRunsFirstWhateverTheChannel() {
    loop.add(update("low"), UI, -5);
    loop.add(update("high"), GAMEPLAY, Integer.MAX_VALUE);
    loop.add(update("lowest"), GAMEPLAY, Integer.MIN_VALUE);
    loop.add(update("middle"), UI, 7);
    ticksAs("high middle low lowest");
  }

  @Test
  void tiesGoByRegistration() {
    loop.add(new Physics(), UI);
    loop.openScope("level").add(new Camera());
    loop.add(new Input(), GAMEPLAY);
    ticksAs("Physics Camera Input");
  }

  @Test
  void elementAddedAgainGoesBehindItsTies() {
    Input input = new Input();
    loop.add(input);
    loop.add(new Camera());
    loop.remove(input);
    loop.add(input);
    ticksAs("Camera Input");
  }

  @Test
  void namedPrioritiesStandForTheirNumbers() {
    for (int priority : new int[] {0, 100, 200, 300}) {
      loop.register(update("p" + priority)).priority(priority).add();
      loop.register(update("under")).priority(priority - 1).add();
    }
    loop.register(update("low")).low().add();
    loop.register(update("normal")).normal().add();
    loop.register(update("high")).high().add();
    loop.register(update("critical")).critical().add();
    loop.add(update("default"));
    ticksAs("p300 critical under p200 high under p100 normal default under p0 low under");
  }

  @Test
  void registrationAddsNothingUntilItsAdd() {
    Input input = new Input();
    Registration registration = loop.register(input).high();
    ticksAs("");
    assertThat(loop.contains(input)).isFalse();
    assertThat(registration.add().isRegistered()).isTrue();
  }

  @Test
  void afterRuleHoldsBackOnlyItsOwnElement() {
    loop.register(new Camera()).critical().after(Physics.class).add();
    loop.register(new Input()).high().add();
    loop.register(new Physics()).normal().add();
    loop.register(update("last")).low().add();
    ticksAs("Input Physics Camera last");
  }

  @Test
  void beforeRuleHoldsBackItsTargetAndLiftsNoOne() {
    loop.register(new Camera()).critical().add();
    loop.register(new Input()).high().add();
    loop.register(new Physics()).low().before(Camera.class).add();
    ticksAs("Input Physics Camera");
  }

  @Test
  void ruleCoversEveryInstanceAndSubclass() {
    loop.register(new Camera()).after(Physics.class).add();
    loop.add(new Physics());
    loop.add(new Ragdoll());
    loop.add(new Physics());
    ticksAs("Physics Ragdoll Physics Camera");
  }

  @Test
  void ruleMayNameAnInterface() {
    loop.add(new Ragdoll());
    loop.register(new Camera()).before(Marked.class).add();
    ticksAs("Camera Ragdoll");
  }

  @Test
  void ruleDoesNotCoverItsOwnElement() {
    loop.add(new Physics());
    loop.register(new Ragdoll()).before(Physics.class).add();
    ticksAs("Ragdoll Physics");
  }

  @Test
  void ruleBindsOnlyWhileSomethingMatchesIt() {
    loop.register(new Camera()).high().after(Physics.class).add();
    loop.add(new Input());
    ticksAs("Camera Input");

    ElementHandle physics = loop.register(new Physics()).low().add();
    ticksAs("Input Physics Camera");

    loop.remove(physics);
    ticksAs("Camera Input");
  }

  @Test
  void rulesReachThroughAnElementThatDoesNotTick() {
    loop.add(new Camera());
    loop.add(new Input());
    loop.register(new IGameElement() {}).after(Input.class).before(Camera.class).add();
    ticksAs("Input Camera");
  }

  @Test
  void addThatClosesACycleNamesItAndChangesNothing() {
    loop.register(new Physics()).before(Camera.class).add();
    loop.register(new Input()).before(Physics.class).add();
    Camera camera = new Camera();

    assertThatExceptionOfType(GameLoopException.class)
        .isThrownBy(() -> loop.register(camera).before(Input.class).add())
        .withMessageContainingAll("Input", "Physics", "Camera");

    assertThat(loop.contains(camera)).isFalse();
    ticksAs("Input Physics");
    loop.add(camera);
    ticksAs("Input Physics Camera");
  }

  @Test
  void elementWithNoRulesOfItsOwnCanCloseACycle() {
    loop.register(new Input()).before(Physics.class).after(Marked.class).add();
    assertThatExceptionOfType(GameLoopException.class)
        .isThrownBy(() -> loop.add(new Ragdoll()))
        .withMessageContainingAll("Input", "Ragdoll");
  }

  @Test
  void twoElementsThatEachPrecedeTheirOwnClassAreACycle() {
    loop.register(new Input()).before(Input.class).add();
    assertThatExceptionOfType(GameLoopException.class)
        .isThrownBy(() -> loop.register(new Input()).before(Input.class).add())
        .withMessageContaining("Input");
  }

  @Test
  void configuredOrderHoldsAcrossAMissingClass() {
    configure(config -> config.withOrder(Input.class, Physics.class, Camera.class));
    loop.register(new Camera()).critical().add();
    loop.register(new Input()).low().add();
    ticksAs("Input Camera");
    loop.add(new Ragdoll());
    ticksAs("Input Ragdoll Camera");
  }

  @Test
  void annotationGivesRules() {
    loop.add(new Camera());
    loop.add(new Player());
    loop.add(new Input());
    ticksAs("Input Player Camera");
  }

  @Test
  void givenRulesJoinTheAnnotationsUnlessTheyReverseOne() {
    loop.add(new Camera());
    loop.register(new Player()).after(Camera.class).add();
    loop.add(new Input());
    ticksAs("Camera Input Player");
  }

  @Test
  void annotationGivesChannelAndPriorityAlsoToSubclasses() {
    loop.add(new Input());
    loop.add(new Boss());
    loop.add(new FinalBoss());
    ticksAs("Boss FinalBoss Input");
    loop.pauseChannelAsync(GAMEPLAY);
    ticksAs("Input");
  }

  @Test
  void eachGivenValueWinsOverTheAnnotationAlone() {
    loop.add(new Input());
    loop.register(new Boss()).low().add();
    loop.add(new FinalBoss(), DEFAULT);
    ticksAs("FinalBoss Input Boss");
    loop.pauseChannelAsync(GAMEPLAY);
    ticksAs("FinalBoss Input");
  }

  @Test
  void tickAndOnUpdateShareOneList() {
    loop.add(update("first"));
    loop.add(new Input());
    loop.add(update("third"));
    ticksAs("first Input third");
  }

  @Test
  void everyPhaseFollowsTheOrder() {
    loop.register(new EveryPhase("B", journal)).ui().low().add();
    loop.register(new EveryPhase("A", journal)).gameplay().high().add();
    ticksAs(
        "A.early B.early A.fixed B.fixed A.tick B.tick A.async B.async A.late B.late"
            + " A.render B.render");
  }

  @Test
  void listenersFollowTheOrderButStopAndDestroyReverseIt() {
    loop.register(listener("B")).ui().low().add();
    loop.register(listener("A")).gameplay().high().add();
    loop.startAsync();
    loop.pauseAsync();
    loop.resumeAsync();
    heard("A.init B.init A.start B.start A.pause B.pause A.resume B.resume");
    loop.close();
    heard("B.stop A.stop B.destroy A.destroy");
  }

  @Test
  void elementAddedInAPassTakesItsPlaceInTheNext() {
    IUpdateable d = update("D");
    IUpdateable b =
        () -> {
          journal.add("B");
          loop.add(d, DEFAULT, 25);
        };
    loop.add(update("A"), DEFAULT, 30);
    loop.add(b, DEFAULT, 20);
    loop.add(update("C"), DEFAULT, 10);
    ticksAs("A B C");
    ticksAs("A D B C");
  }

  @Test
  void elementOfBothTickAndOnUpdateHearsThemInThatOrderAfterItHasMoved() {
    class Both implements IGameTickable, IUpdateable {
      @Override
      public void tick(float deltaTime) {
        journal.add("tick");
      }

      @Override
      public void onUpdate() {
        journal.add("update");
      }
    }
    loop.register(new Both()).after(Actor.class).add();
    play();
    frame();
    heard("tick update");
    loop.register(actor("A")).low().add();
    frame();
    heard("A.init A.start A.tick tick update");
  }
}
