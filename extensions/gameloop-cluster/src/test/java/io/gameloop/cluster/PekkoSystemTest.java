package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.net.InetAddress;
import java.net.ServerSocket;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ExtendedActorSystem;
import org.apache.pekko.actor.Props;
import org.apache.pekko.actor.SystemGuardian;
import org.junit.jupiter.api.Test;

class PekkoSystemTest {
  /** A hook that never answers holds a stop up just as a connection that never ends does. */
  @Test
  void aSystemStopsAndFreesItsPortEvenIfPekkoWouldWaitForGood() throws InterruptedException {
    ExtendedActorSystem system = (ExtendedActorSystem) PekkoSystem.start(ClusterConfig.defaults());
    int port = system.provider().getDefaultAddress().getPort().orElseThrow();
    ActorRef silent = system.systemActorOf(Props.empty(), "silent");
    system.systemGuardian().tell(SystemGuardian.RegisterTerminationHook$.MODULE$, silent);

    PekkoSystem.stop(system);

    Await.until("it has stopped", system.whenTerminated()::isCompleted);
    assertThatCode(() -> new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close())
        .doesNotThrowAnyException();
  }
}
