package io.gameloop.debugger;

import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.logging.Filter;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Removes the tokens of open debuggers from the log of the JDK's HTTP server, which has every
 * request line at level FINE. All servers in a JVM share that logger, so one filter serves all
 * debuggers. It is installed only while one is open, and passes records on to the filter that it
 * replaced.
 */
final class TokenLogFilter implements Filter {
  // A logger that nothing refers to is collected, and its filter with it.
  private static final Logger SERVER_LOG = Logger.getLogger("com.sun.net.httpserver");
  private static final Set<String> TOKENS = new CopyOnWriteArraySet<>();

  private final @Nullable Filter replaced;

  private TokenLogFilter(@Nullable Filter replaced) {
    this.replaced = replaced;
  }

  static synchronized void hide(String token) {
    TOKENS.add(token);
    Filter current = SERVER_LOG.getFilter();
    if (!(current instanceof TokenLogFilter)) {
      SERVER_LOG.setFilter(new TokenLogFilter(current));
    }
  }

  static synchronized void forget(String token) {
    TOKENS.remove(token);
    if (TOKENS.isEmpty() && SERVER_LOG.getFilter() instanceof TokenLogFilter filter) {
      SERVER_LOG.setFilter(filter.replaced);
    }
  }

  @Override
  public boolean isLoggable(LogRecord record) {
    if (record.getMessage() != null) {
      record.setMessage(withoutTokens(record.getMessage()));
    }
    Object[] parameters = record.getParameters();
    for (int i = 0; parameters != null && i < parameters.length; i++) {
      if (parameters[i] instanceof String text) {
        parameters[i] = withoutTokens(text);
      }
    }
    return replaced == null || replaced.isLoggable(record);
  }

  private static String withoutTokens(String text) {
    String result = text;
    for (String token : TOKENS) {
      result = result.replace(token, "<token>");
    }
    return result;
  }
}
