package io.gameloop.cluster;

import io.gameloop.inject.GameRooms;
import io.gameloop.save.SaveFormat;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.autoconfigure.condition.SearchStrategy;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;

/**
 * Under Spring Boot, 3.5 or 4, makes a {@link RoomCluster} of the application's {@link GameRooms}
 * bean. With the Actuator it adds metrics, and the health indicator {@code roomCluster}.
 *
 * <p>The {@code gameloop.cluster.*} properties are applied on top of any {@link ClusterConfig} and
 * {@link SaveFormat} beans. The store is the first there is of: a {@link RoomStore} bean, an
 * embedded one in {@code gameloop.cluster.directory}, the application's {@link DataSource}, and an
 * embedded one in {@code ./gameloop-rooms}.
 *
 * <p>The node builds rooms once the context has been refreshed, and drains as the first step of its
 * close. If the cluster evicts the node, the context is closed.
 */
@AutoConfiguration
@ConditionalOnBean(value = GameRooms.class, search = SearchStrategy.CURRENT)
@ConditionalOnProperty(prefix = ClusterProperties.PREFIX, name = "enabled", matchIfMissing = true)
@Import({
  ClusterMetricsConfiguration.class,
  Boot3HealthConfiguration.class,
  Boot4HealthConfiguration.class
})
public final class RoomClusterAutoConfiguration {
  RoomClusterAutoConfiguration() {}

  @Bean
  @ConditionalOnMissingBean
  RoomCluster roomCluster(
      ConfigurableApplicationContext context,
      GameRooms rooms,
      ObjectProvider<ClusterConfig> configs,
      ObjectProvider<SaveFormat> formats,
      ObjectProvider<SslBundles> bundles,
      ObjectProvider<RoomStore> stores,
      ObjectProvider<DataSource> sources) {
    ClusterProperties properties = ClusterProperties.of(context.getEnvironment());
    ClusterConfig base = configs.getIfAvailable(ClusterConfig::defaults);
    ClusterConfig config =
        properties.applyTo(
            base.withSaveFormat(formats.getIfAvailable(base::saveFormat)), bundles::getObject);
    RoomStore store = stores.getIfAvailable(() -> storeOf(properties, sources));
    return RoomCluster.join(config, rooms, store, false);
  }

  private static RoomStore storeOf(
      ClusterProperties properties, ObjectProvider<DataSource> sources) {
    DataSource source = properties.directory() == null ? sources.getIfAvailable() : null;
    if (source == null) {
      return properties.embeddedStore();
    }
    warnIfInMemory(source);
    return RoomStore.jdbc(source);
  }

  /** Boot makes such a database unasked when it finds H2, which this module brings along. */
  private static void warnIfInMemory(DataSource source) {
    try (Connection connection = source.getConnection()) {
      if (String.valueOf(connection.getMetaData().getURL()).startsWith("jdbc:h2:mem:")) {
        Log.warn(
            "The DataSource is an in-memory database, so rooms will not outlive a restart. Set"
                + " spring.datasource.url or gameloop.cluster.directory.",
            null);
      }
    } catch (SQLException e) {
      // The join meets the same failure, and reports it.
    }
  }

  @Bean
  @Lazy(false)
  ClusterLifecycle roomClusterLifecycle(
      ConfigurableApplicationContext context, RoomCluster cluster) {
    return new ClusterLifecycle(context, cluster);
  }
}
