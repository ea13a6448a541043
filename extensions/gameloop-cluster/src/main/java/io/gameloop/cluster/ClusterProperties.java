package io.gameloop.cluster;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.handler.NoUnboundElementsBindHandler;
import org.springframework.boot.context.properties.source.UnboundElementsSourceFilter;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.core.env.Environment;

/** The {@code gameloop.cluster.*} properties. Each is null unless it is set. */
record ClusterProperties(
    @Nullable Boolean enabled,
    @Nullable String host,
    @Nullable Integer port,
    @Nullable List<String> seeds,
    @Nullable List<Class<?>> messages,
    @Nullable Duration checkpointInterval,
    @Nullable Duration failureTimeout,
    @Nullable String sslBundle,
    @Nullable Boolean trustedNetwork,
    @Nullable String directory) {

  static final String PREFIX = "gameloop.cluster";

  /** A misspelt property fails the start, since a node that misses its seeds founds a cluster. */
  static ClusterProperties of(Environment environment) {
    BindHandler strict =
        new NoUnboundElementsBindHandler(BindHandler.DEFAULT, new UnboundElementsSourceFilter());
    return Binder.get(environment)
        .bindOrCreate(PREFIX, Bindable.of(ClusterProperties.class), strict);
  }

  ClusterConfig applyTo(ClusterConfig base, Supplier<SslBundles> bundles) {
    ClusterConfig config =
        base.withAddress(
            host != null ? host : base.address().host(),
            port != null ? port : base.address().port());
    if (seeds != null) {
      config = config.withSeeds(seeds.toArray(String[]::new));
    }
    if (messages != null) {
      config = config.withMessages(messages.toArray(Class<?>[]::new));
    }
    if (checkpointInterval != null) {
      config = config.withCheckpointInterval(checkpointInterval);
    }
    if (failureTimeout != null) {
      config = config.withFailureTimeout(failureTimeout);
    }
    if (sslBundle != null) {
      config = config.withTls(bundles.get().getBundle(sslBundle).createSslContext());
    }
    return Boolean.TRUE.equals(trustedNetwork) ? config.withTrustedNetwork() : config;
  }

  RoomStore embeddedStore() {
    return RoomStore.embedded(Path.of(directory != null ? directory : "gameloop-rooms"));
  }
}
