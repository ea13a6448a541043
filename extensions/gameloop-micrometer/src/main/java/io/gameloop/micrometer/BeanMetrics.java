package io.gameloop.micrometer;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.ArrayList;
import java.util.List;
import org.springframework.beans.factory.ListableBeanFactory;

/**
 * Binds the metrics of a context's loops and rooms. It looks for them only when it is first bound,
 * so they may inject the registry, and nothing is watched in an application that has no registry.
 */
final class BeanMetrics implements MeterBinder, AutoCloseable {
  private final ListableBeanFactory beans;
  private final List<GameLoopMetrics> all = new ArrayList<>();

  BeanMetrics(ListableBeanFactory beans) {
    this.beans = beans;
  }

  @Override
  public synchronized void bindTo(MeterRegistry registry) {
    if (all.isEmpty()) {
      GameBeans found = GameBeans.in(beans);
      found.loops().forEach(loop -> all.add(GameLoopMetrics.of(loop)));
      found.rooms().forEach((name, rooms) -> all.add(GameLoopMetrics.of(rooms, name)));
    }
    all.forEach(metrics -> metrics.bindTo(registry));
  }

  @Override
  public synchronized void close() {
    all.forEach(GameLoopMetrics::close);
  }
}
