package io.gameloop.examples.matchserver;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameState;
import io.gameloop.examples.matchserver.Command.Heartbeat;
import io.gameloop.examples.matchserver.Command.Join;
import io.gameloop.examples.matchserver.Command.Leave;
import io.gameloop.examples.matchserver.Command.Steer;
import io.gameloop.examples.matchserver.Event.Dismissed;
import io.gameloop.examples.matchserver.Event.Reason;
import io.gameloop.examples.matchserver.Event.Update;
import io.gameloop.examples.matchserver.State.Player;
import io.gameloop.examples.matchserver.State.Point;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.save.GameSave;
import io.gameloop.save.GameSaves;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rules and the seats, with frames driven by hand at 20 a second. */
class MatchTest {
  private static final Limits LIMITS =
      new Limits(
          1, ofSeconds(10), ofSeconds(2), ofSeconds(30), ofSeconds(60), ofSeconds(5), ofSeconds(5));

  private final GameLoop loop = newMatch();
  private final List<Dismissed> dismissed = new ArrayList<>();
  private Update latest;

  private static GameLoop newMatch() {
    GameLoop loop =
        new GameLoop(
            GameLoopConfig.defaults().withName("test").withFixedTimestep(Duration.ofMillis(50)));
    Arena arena = new Arena(loop, LIMITS);
    loop.add(arena);
    loop.add(new Match(loop, arena, LIMITS));
    return loop;
  }

  @BeforeEach
  void start() {
    loop.subscribe(Update.class, update -> latest = update);
    loop.subscribe(Dismissed.class, dismissed::add);
    loop.startAsync().join();
  }

  @AfterEach
  void close() {
    loop.close();
  }

  private State send(Command... commands) {
    List.of(commands).forEach(loop::send);
    return step(1);
  }

  private State step(int frames) {
    loop.step(frames);
    return latest.state();
  }

  /** Steers the first player to a coin, and returns that player. */
  private Player collectCoin(String connection) {
    State state = step(1);
    while (state.players().get(0).score() == 0) {
      Point at = state.players().get(0).at();
      Point coin = state.coins().get(0);
      int dx = Integer.signum((coin.x() - at.x()) / 14);
      state = send(new Steer(connection, dx, Integer.signum((coin.y() - at.y()) / 14)));
    }
    return send(new Steer(connection, 0, 0)).players().get(0);
  }

  private State endOfRound() {
    return step((int) Math.ceil(latest.state().round().secondsLeft() * 20) + 1);
  }

  @Test
  void roundEndsWithAWinnerAndTheNextBeginsFromNothing() {
    send(new Join("ann", ""), new Join("bob", ""));
    Player ann = collectCoin("ann");

    assertThat(endOfRound().round().winners()).containsExactly(ann.id());
    assertThat(send(new Steer("ann", 1, 1)).players().get(0)).as("in the break").isEqualTo(ann);

    send(new Steer("ann", 0, 0));
    State next = endOfRound();
    assertThat(next.round().number()).isEqualTo(2);
    assertThat(next.round().over()).isFalse();
    assertThat(next.players()).extracting(Player::score).containsExactly(0, 0);
  }

  @Test
  void roundInWhichNobodyScoresHasNoWinner() {
    send(new Join("ann", ""));

    State.Round round = endOfRound().round();

    assertThat(round.over()).isTrue();
    assertThat(round.winners()).isEmpty();
  }

  @Test
  void tokenGetsItsSeatBackAndTheClockHasWaited() {
    send(new Join("old", "token"));
    Player before = collectCoin("old");
    State left = send(new Leave("old"));
    assertThat(left.players()).isEmpty();
    assertThat(left.away()).containsExactly(before);
    assertThat(step(59 * 20).round()).isEqualTo(left.round());

    assertThat(send(new Join("new", "token")).players()).containsExactly(before);
    assertThat(latest.players()).containsOnlyKeys("new");
  }

  @Test
  void lateLeaveOfAReplacedConnectionDoesNotUnseatItsSuccessor() {
    send(new Join("old", "token"), new Join("new", "token"), new Leave("old"));

    assertThat(latest.players()).containsOnlyKeys("new");
    assertThat(dismissed).startsWith(new Dismissed("old", Reason.REPLACED));
  }

  @Test
  void silentPlayerIsDroppedAndOneWhoAnswersStays() {
    send(new Join("silent", "token"), new Join("bob", ""));
    step(20 * 20);
    send(new Heartbeat("bob"));

    State state = step(11 * 20);

    assertThat(dismissed).containsExactly(new Dismissed("silent", Reason.SILENT));
    assertThat(state.players()).extracting(Player::id).containsExactly(2);
    assertThat(state.away()).extracting(Player::id).containsExactly(1);
  }

  @Test
  void pausedMatchSaysSoFreesItsSeatsAndCloses() {
    State playing = send(new Join("ann", "token"), new Join("bob", ""));
    loop.pauseAsync().join();

    State paused = send(new Leave("ann"), new Leave("bob"));
    assertThat(paused.paused()).isTrue();
    assertThat(paused.round()).isEqualTo(playing.round());
    assertThat(paused.away()).hasSize(1);
    assertThat(step(61 * 20).away()).isEmpty();

    for (int frame = 0; frame < 5 * 20 && loop.getState() != GameState.DESTROYED; frame++) {
      loop.step(1);
    }
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void pauseOfTheArenasChannelIsToldToo() {
    assertThat(send(new Join("ann", "")).paused()).isFalse();

    loop.pauseChannelAsync(GameLoopChannels.DEFAULT).join();

    assertThat(step(1).paused()).isTrue();
  }

  @Test
  void restartBeginsTheFirstRoundWithTheSamePlayers() {
    send(new Join("ann", ""));
    collectCoin("ann");

    loop.restartAsync().join();

    assertThat(step(1).players()).extracting(Player::score).containsExactly(0);
    assertThat(latest.state().round().secondsLeft()).isGreaterThan(9.9);
    assertThat(dismissed).isEmpty();
  }

  @Test
  void noTwoPlayersShareAColourHoweverManyHaveComeAndGone() {
    for (int i = 0; i < Match.MAX_PLAYERS; i++) {
      send(new Join("player " + i, ""));
    }

    State state = send(new Leave("player 3"), new Join("ninth", ""));

    assertThat(state.players()).extracting(Player::colour).hasSize(8).doesNotHaveDuplicates();
  }

  @Test
  void restoredMatchGoesOnExactly() {
    send(new Join("ann", "token"), new Join("gone", "other"), new Leave("gone"));
    collectCoin("ann");
    send(new Steer("ann", 1, 1));
    byte[] bytes = GameSaves.of(loop).save().join().toBytes();
    List<Event> original = new ArrayList<>();
    List<Event> restored = new ArrayList<>();

    try (GameLoop copy = newMatch()) {
      copy.startAsync().join();
      GameSaves.of(copy).restore(GameSave.fromBytes(bytes)).join();
      loop.subscribe(Event.class, original::add);
      copy.subscribe(Event.class, restored::add);
      for (GameLoop each : List.of(loop, copy)) {
        each.send(new Join("bob", ""));
        each.step(70 * 20); // Rounds, a heartbeat and a kept seat all run out in this time.
      }
    }

    assertThat(restored).hasSizeGreaterThan(70 * 20).isEqualTo(original);
  }
}
