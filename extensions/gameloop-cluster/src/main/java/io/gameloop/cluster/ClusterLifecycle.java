package io.gameloop.cluster;

import org.springframework.context.ApplicationEvent;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.event.SmartApplicationListener;
import org.springframework.core.PriorityOrdered;

/**
 * Ties a node's life to its context's. It is {@link PriorityOrdered} so as to drain before the
 * listener of gameloop-spring, which stops the web server and then closes every room.
 */
final class ClusterLifecycle implements SmartApplicationListener, PriorityOrdered {
  private final ConfigurableApplicationContext context;
  private final RoomCluster cluster;
  private volatile boolean closing;

  ClusterLifecycle(ConfigurableApplicationContext context, RoomCluster cluster) {
    this.context = context;
    this.cluster = cluster;
  }

  @Override
  public boolean supportsEventType(Class<? extends ApplicationEvent> type) {
    return ContextRefreshedEvent.class.isAssignableFrom(type)
        || ContextClosedEvent.class.isAssignableFrom(type);
  }

  @Override
  public void onApplicationEvent(ApplicationEvent event) {
    if (!context.equals(event.getSource())) {
      return; // The events of every room's context come here too.
    }
    if (event instanceof ContextClosedEvent) {
      closing = true;
      cluster.close();
    } else {
      cluster.startHosting();
      cluster.whenTerminated().whenComplete((done, failure) -> closeIfEvicted());
    }
  }

  private void closeIfEvicted() {
    if (!closing && cluster.status().phase() == NodeStatus.Phase.EVICTED) {
      Thread thread = new Thread(context::close, "gameloop-cluster-exit");
      thread.setDaemon(false);
      thread.start();
    }
  }

  @Override
  public int getOrder() {
    return HIGHEST_PRECEDENCE;
  }

  @Override
  public boolean supportsAsyncExecution() {
    return false;
  }
}
