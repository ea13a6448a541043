package io.gameloop.cluster;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Publishes a node's metrics. Each node reports only itself, and none asks the store. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(MeterBinder.class)
final class ClusterMetricsConfiguration {
  private static final String PREFIX = "gameloop.cluster.";

  /** It looks the cluster up late, because the application's rooms may need the registry. */
  @Bean
  MeterBinder roomClusterMetrics(ObjectProvider<RoomCluster> clusters) {
    return registry -> new Meters(registry, clusters).register();
  }

  private record Meters(MeterRegistry registry, ObjectProvider<RoomCluster> clusters) {
    void register() {
      gauge("rooms", "Rooms that run on this node", NodeStatus::rooms);
      gauge("rooms.broken", "Rooms that it cannot restore", node -> node.brokenRooms().size());
      gauge("members", "Nodes in the cluster", NodeStatus::members);
      gauge("members.unreachable", "Nodes that do not answer", NodeStatus::unreachableMembers);
      gauge("store.reachable", "1 if the store answers", node -> node.storeReachable() ? 1 : 0);
      counter("moves", "Rooms that have been restored on this node", NodeStatus::moves);
      counter("writes.refused", "Checkpoints of rooms that it had lost", NodeStatus::refusedWrites);
      TimeGauge.builder(
              PREFIX + "checkpoint.age",
              clusters,
              TimeUnit.NANOSECONDS,
              of(node -> (double) node.oldestCheckpointAge().toNanos()))
          .description("The age of the oldest checkpoint among this node's rooms")
          .register(registry);
    }

    private void gauge(String name, String description, ToDoubleFunction<NodeStatus> value) {
      Gauge.builder(PREFIX + name, clusters, of(value)).description(description).register(registry);
    }

    private void counter(String name, String description, ToDoubleFunction<NodeStatus> value) {
      FunctionCounter.builder(PREFIX + name, clusters, of(value))
          .description(description)
          .register(registry);
    }

    private static ToDoubleFunction<ObjectProvider<RoomCluster>> of(
        ToDoubleFunction<NodeStatus> value) {
      return clusters -> value.applyAsDouble(clusters.getObject().status());
    }
  }
}
