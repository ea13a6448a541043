package io.gameloop.cluster;

import java.lang.System.Logger.Level;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.event.Logging;
import scala.util.control.NoStackTrace;

/** Passes Pekko's log on to {@link System.Logger}, so that no logging library is needed. */
final class PekkoLog extends AbstractActor {
  private static final System.Logger LOGGER = System.getLogger("io.gameloop.cluster.pekko");

  @Override
  public Receive createReceive() {
    return receiveBuilder()
        .match(
            Logging.InitializeLogger.class,
            request -> getSender().tell(Logging.loggerInitialized(), getSelf()))
        .match(Logging.Error.class, PekkoLog::error)
        .match(Logging.Warning.class, PekkoLog::warning)
        .match(Logging.LogEvent.class, event -> LOGGER.log(Level.DEBUG, () -> text(event)))
        .build();
  }

  private static void error(Logging.Error event) {
    // Pekko has a placeholder of that kind for an error with no cause.
    Throwable cause = event.cause() instanceof NoStackTrace ? null : event.cause();
    LOGGER.log(Level.ERROR, text(event), cause);
  }

  /** Senders make up for what a hand-off drops, so that is no cause for alarm. */
  private static void warning(Logging.Warning event) {
    String text = text(event);
    LOGGER.log(text.endsWith("to avoid re-ordering") ? Level.DEBUG : Level.WARNING, text);
  }

  private static String text(Logging.LogEvent event) {
    return String.valueOf(event.message());
  }
}
