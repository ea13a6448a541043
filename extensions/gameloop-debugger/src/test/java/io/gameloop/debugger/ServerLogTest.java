package io.gameloop.debugger;

import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Filter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the JDK's HTTP server logs of the debugger's requests. */
class ServerLogTest {
  private final Logger serverLog = Logger.getLogger("com.sun.net.httpserver");
  private final List<String> lines = new CopyOnWriteArrayList<>();
  private final Handler recorder =
      new Handler() {
        @Override
        public void publish(LogRecord record) {
          lines.add(new SimpleFormatter().format(record));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
      };

  @AutoClose private final GameLoop loop = Games.live();

  @BeforeEach
  void logEverything() {
    serverLog.setLevel(Level.ALL);
    serverLog.addHandler(recorder);
  }

  @AfterEach
  void restore() {
    serverLog.removeHandler(recorder);
    serverLog.setLevel(null);
    serverLog.setFilter(null);
  }

  @Test
  void requestsAreLoggedWithoutTheToken() {
    try (GameDebugger debugger = GameDebugger.open(loop)) {
      GameDebugger.open(loop).close();
      Client client = new Client(debugger);
      client.get("view");
      client.post("do=pause");
      client.get("not%an|address");
      client.send("GET", debugger.address().getPath(), "", "Host: other.test");

      eventually(() -> assertThat(lines).anyMatch(line -> line.contains("[403")));
      String token = debugger.address().getPath().replace("/", "");
      assertThat(lines).noneMatch(line -> line.contains(token));
      assertThat(lines).anyMatch(line -> line.contains("GET /<token>/view"));
    }
  }

  @Test
  void theApplicationsOwnFilterStillAppliesAndIsPutBack() {
    Filter refuseAll = record -> false;
    serverLog.setFilter(refuseAll);

    try (GameDebugger debugger = GameDebugger.open(loop)) {
      new Client(debugger).get("view");

      assertThat(lines).isEmpty();
    }
    assertThat(serverLog.getFilter()).isSameAs(refuseAll);
  }
}
