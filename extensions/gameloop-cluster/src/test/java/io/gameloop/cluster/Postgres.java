package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.sql.SQLException;
import java.util.UUID;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.postgresql.ds.PGSimpleDataSource;

/** A schema of its own in the server that {@code .ci/with-postgres} has started. */
final class Postgres {
  /** Skips a test if there is no such server. */
  @Retention(RetentionPolicy.RUNTIME)
  @ExtendWith(Presence.class)
  @interface Required {}

  /** Surefire does not print why a test is skipped, so this does. */
  static final class Presence implements ExecutionCondition {
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
      if (System.getenv("GAMELOOP_POSTGRES_URL") != null) {
        return ConditionEvaluationResult.enabled("There is a PostgreSQL server.");
      }
      String reason = "It needs PostgreSQL. Run Maven through .ci/with-postgres.";
      System.out.println("Skipping " + context.getDisplayName() + ". " + reason);
      return ConditionEvaluationResult.disabled(reason);
    }
  }

  final String url;
  final PGSimpleDataSource source = new PGSimpleDataSource();
  final Database database = new Database(source, () -> {});

  Postgres() throws SQLException {
    String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
    url = System.getenv("GAMELOOP_POSTGRES_URL") + "&currentSchema=" + schema;
    source.setUrl(url);
    database.update("CREATE SCHEMA " + schema);
  }

  void stop() throws IOException, InterruptedException {
    run(System.getenv("GAMELOOP_POSTGRES_CTL"), "stop");
  }

  void start() throws IOException, InterruptedException {
    run(System.getenv("GAMELOOP_POSTGRES_CTL"), "start");
  }

  private static void run(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
    assertThat(builder.redirectError(ProcessBuilder.Redirect.INHERIT).start().waitFor()).isZero();
  }
}
