package io.gameloop.testkit.contract;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.testkit.contract.Binding.Injected;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable description of what an application would bind in one container. */
public final class Blueprint {
  static final Blueprint EMPTY = new Blueprint(null, null, List.of());

  private final @Nullable GameLoopConfig config;
  private final @Nullable IUpdateAdapter adapter;
  private final List<Binding<?>> bindings;

  private Blueprint(
      @Nullable GameLoopConfig config,
      @Nullable IUpdateAdapter adapter,
      List<Binding<?>> bindings) {
    this.config = config;
    this.adapter = adapter;
    this.bindings = bindings;
  }

  /** {@return the config to bind, if any} */
  public Optional<GameLoopConfig> config() {
    return Optional.ofNullable(config);
  }

  /** {@return the adapter to bind, if any} */
  public Optional<IUpdateAdapter> adapter() {
    return Optional.ofNullable(adapter);
  }

  /** {@return the other bindings, which must be bound in this order} */
  public List<Binding<?>> bindings() {
    return bindings;
  }

  Blueprint withConfig(GameLoopConfig other) {
    return new Blueprint(other, adapter, bindings);
  }

  Blueprint withAdapter(@Nullable IUpdateAdapter other) {
    return new Blueprint(config, other, bindings);
  }

  <T> Blueprint singleton(String name, Class<T> type, Function<Injected, T> factory) {
    return with(new Binding<>(name, type, true, factory));
  }

  <T> Blueprint unscoped(String name, Class<T> type, Function<Injected, T> factory) {
    return with(new Binding<>(name, type, false, factory));
  }

  /** Binds objects that the test has made as singletons, each under its own name. */
  Blueprint holding(Named... objects) {
    Blueprint all = this;
    for (Named object : objects) {
      all = all.instance(object.name(), object.getClass(), object);
    }
    return all;
  }

  private <T> Blueprint instance(String name, Class<T> type, Object object) {
    return singleton(name, type, injected -> type.cast(object));
  }

  private Blueprint with(Binding<?> binding) {
    return new Blueprint(
        config, adapter, Stream.concat(bindings.stream(), Stream.of(binding)).toList());
  }

  interface Named {
    String name();
  }
}
