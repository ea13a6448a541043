package io.gameloop.spring;

import io.gameloop.IGameElement;
import io.gameloop.engine.IGamePlugin;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanPostProcessor;

/** Notices each element and plugin as it is built, for those whose declared type hides them. */
final class ElementWatcher implements BeanPostProcessor {
  private final List<String> built = new ArrayList<>();
  private volatile @Nullable BiConsumer<String, Object> listener;

  @Override
  public Object postProcessAfterInitialization(Object bean, String beanName) {
    if (bean instanceof IGameElement || bean instanceof IGamePlugin) {
      BiConsumer<String, Object> late = listener != null ? listener : recordUnlessLate(beanName);
      if (late != null) {
        late.accept(beanName, bean);
      }
    }
    return bean;
  }

  private synchronized @Nullable BiConsumer<String, Object> recordUnlessLate(String beanName) {
    if (listener == null) {
      built.add(beanName);
    }
    return listener;
  }

  /** Returns the names of those built so far. */
  synchronized List<String> reportLaterOnesTo(BiConsumer<String, Object> listener) {
    this.listener = listener;
    List<String> names = List.copyOf(built);
    built.clear();
    return names;
  }
}
