package io.gameloop.cluster;

import com.fasterxml.jackson.annotation.JsonTypeName;
import io.gameloop.IGameCommandHandler;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.save.SaveFormat;
import java.util.function.Consumer;

/** The next release of {@link Ledger}. Its save has a new version, and its command a new field. */
final class NewerLedger extends Ledger {
  /** What the migration adds to {@code movesHeard}, to show how often it has run. */
  static final int MIGRATED = 1_000_000;

  static final SaveFormat FORMAT =
      SaveFormat.defaults()
          .withMigration(
              KEY, 1, state -> state.put("movesHeard", state.get("movesHeard").asInt() + MIGRATED));

  @JsonTypeName("Append")
  record SignedAppend(String sender, long number, int signature) {}

  private NewerLedger(String id, String node, GameLoop loop, Consumer<String> log) {
    super(id, node, loop, log);
  }

  static GameLoopStarter newerRoom(RoomSetup setup, String node, Consumer<String> log) {
    GameLoop loop = new GameLoop(setup.config());
    NewerLedger ledger = new NewerLedger(setup.id(), node, loop, log);
    loop.add(
        new IGameCommandHandler<SignedAppend>() {
          @Override
          public Class<SignedAppend> getCommandType() {
            return SignedAppend.class;
          }

          @Override
          public void handle(SignedAppend append) {
            ledger.handle(new Append(append.sender(), append.number()));
          }
        });
    return starter(setup, loop, ledger);
  }

  @Override
  public int getSaveVersion() {
    return 2;
  }
}
