package io.gameloop.cluster;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import javax.net.ssl.SSLContext;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.BootstrapSetup;
import org.apache.pekko.actor.ExtendedActorSystem;
import org.apache.pekko.actor.setup.ActorSystemSetup;
import org.apache.pekko.remote.artery.tcp.SSLEngineProviderSetup;
import org.apache.pekko.serialization.SerializationSetup;
import org.apache.pekko.serialization.SerializerDetails;

/** Starts the actor system of a node. It ignores an application's own configuration of Pekko. */
final class PekkoSystem {
  private static final String NAME = "gameloop";
  private static final long ORDERLY_STOP_SECONDS = 3;

  private PekkoSystem() {}

  static ActorSystem start(ClusterConfig config) {
    ClassLoader loader = PekkoSystem.class.getClassLoader();
    SerializerDetails wire =
        SerializerDetails.create(NAME, new WireFormat(), List.of(Message.class));
    ActorSystemSetup setup =
        ActorSystemSetup.create(
            BootstrapSetup.create(settings(config, loader)).withClassloader(loader),
            SerializationSetup.create(system -> List.of(wire)));
    SSLContext tls = config.tls();
    if (tls != null) {
      setup = setup.and(SSLEngineProviderSetup.create(system -> new MutualTls(tls)));
    }
    return ActorSystem.create(NAME, setup);
  }

  /**
   * Stops a system. Pekko 1.7 waits with no deadline for its connections to end, which one under
   * TLS now and then never does. So after a while this stops Pekko's own actors outright.
   */
  static void stop(ActorSystem system) throws InterruptedException {
    CountDownLatch stopped = new CountDownLatch(1);
    system.getWhenTerminated().whenComplete((done, failure) -> stopped.countDown());
    system.terminate();
    if (!stopped.await(ORDERLY_STOP_SECONDS, SECONDS)) {
      system.stop(((ExtendedActorSystem) system).systemGuardian());
      if (!stopped.await(ORDERLY_STOP_SECONDS, SECONDS)) {
        Log.warn("Pekko has not stopped, and its threads may keep the process alive.", null);
      }
    }
  }

  static org.apache.pekko.actor.Address addressOf(Address node) {
    return new org.apache.pekko.actor.Address("pekko", NAME, node.host(), node.port());
  }

  private static Config settings(ClusterConfig config, ClassLoader loader) {
    Map<String, Object> given = new HashMap<>();
    given.put("remote.artery.canonical.hostname", config.address().host());
    given.put("remote.artery.canonical.port", config.address().port());
    given.put("remote.artery.transport", config.tls() == null ? "tcp" : "tls-tcp");

    // A silent node is first suspected, then removed, and then given time to stop its rooms.
    Duration timeout = config.failureTimeout();
    given.put("cluster.failure-detector.acceptable-heartbeat-pause", timeout.dividedBy(3));
    given.put("cluster.split-brain-resolver.stable-after", timeout.dividedBy(2));
    given.put("cluster.down-removal-margin", timeout.dividedBy(12));

    return ConfigFactory.parseString(config.pekkoSettings())
        .withFallback(ConfigFactory.parseMap(given).atKey("pekko"))
        .withFallback(ConfigFactory.parseResources(PekkoSystem.class, "pekko.conf"))
        .withFallback(ConfigFactory.defaultReference(loader));
  }
}
