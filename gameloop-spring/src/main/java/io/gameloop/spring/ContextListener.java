package io.gameloop.spring;

import java.util.function.Consumer;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.ApplicationContextEvent;
import org.springframework.context.event.SmartApplicationListener;

/** Hears one kind of event, on the publishing thread and at a set place among the listeners. */
final class ContextListener implements SmartApplicationListener {
  private final Class<? extends ApplicationContextEvent> type;
  private final int order;
  private final Consumer<ApplicationContext> action;

  /** The action is given the event's context, which may be a descendant of the one listened to. */
  ContextListener(
      Class<? extends ApplicationContextEvent> type,
      int order,
      Consumer<ApplicationContext> action) {
    this.type = type;
    this.order = order;
    this.action = action;
  }

  /** Listens to that context's own event only. */
  static void add(
      ConfigurableApplicationContext context,
      Class<? extends ApplicationContextEvent> type,
      int order,
      Runnable action) {
    context.addApplicationListener(
        new ContextListener(
            type,
            order,
            source -> {
              if (context.equals(source)) {
                action.run();
              }
            }));
  }

  @Override
  public boolean supportsEventType(Class<? extends ApplicationEvent> eventType) {
    return type.isAssignableFrom(eventType);
  }

  @Override
  public void onApplicationEvent(ApplicationEvent event) {
    action.accept(type.cast(event).getApplicationContext());
  }

  @Override
  public int getOrder() {
    return order;
  }

  // On another thread, a failed start would be lost and a close would race the beans' destruction.
  @Override
  public boolean supportsAsyncExecution() {
    return false;
  }
}
