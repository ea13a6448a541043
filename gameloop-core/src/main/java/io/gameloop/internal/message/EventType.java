package io.gameloop.internal.message;

import io.gameloop.internal.collect.ClassCache;
import io.gameloop.internal.collect.Supertypes;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a loop knows of one class: the subscriptions that name it, and those that hear an event of
 * just that class. It does not refer to the class, which can therefore be unloaded.
 */
final class EventType {
  private static final EventSubscription[] NONE = {};

  private final Set<EventSubscription> subscriptions = new LinkedHashSet<>(0);
  private long changes;

  /** This type and its supertypes. Null until an event of the class is published. */
  private EventType @Nullable [] supertypes;

  // Never changed once made, so that a publish in progress is not disturbed.
  private EventSubscription[] listeners = NONE;

  private long listedChanges;
  private long listedOrder;
  private long checkedAt = -1;

  void add(EventSubscription subscription) {
    subscriptions.add(subscription);
    changes++;
  }

  void remove(EventSubscription subscription) {
    changes += subscriptions.remove(subscription) ? 1 : 0;
  }

  /**
   * Returns those who hear an event of this very class, in order.
   *
   * @param version changes with any subscription of the loop, or its element order
   * @param order changes with the element order
   */
  EventSubscription[] listeners(
      Class<?> type, long version, long order, ClassCache<EventType> types) {
    if (checkedAt != version) {
      checkedAt = version;
      if (supertypes == null) {
        supertypes = supertypesOf(type).stream().map(types::get).toArray(EventType[]::new);
      }
      update(supertypes, order);
    }
    return listeners;
  }

  private void update(EventType[] heardAs, long order) {
    long allChanges = 0;
    for (EventType supertype : heardAs) {
      allChanges += supertype.changes;
    }
    if (allChanges != listedChanges || (order != listedOrder && !isSorted())) {
      List<EventSubscription> all = new ArrayList<>();
      for (EventType supertype : heardAs) {
        all.addAll(supertype.subscriptions);
      }
      all.sort(EventSubscription.IN_ORDER);
      listeners = all.toArray(NONE);
    }
    listedChanges = allChanges;
    listedOrder = order;
  }

  private boolean isSorted() {
    for (int i = 1; i < listeners.length; i++) {
      if (EventSubscription.IN_ORDER.compare(listeners[i - 1], listeners[i]) > 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns every type that an instance of a class is an instance of. */
  private static List<Class<?>> supertypesOf(Class<?> type) {
    List<Class<?>> supertypes = Supertypes.of(type);
    Class<?> component = type.getComponentType();
    if (component != null && !component.isPrimitive()) {
      Set<Class<?>> all = new LinkedHashSet<>(supertypes);
      all.add(Object[].class);
      supertypesOf(component).forEach(each -> all.add(Array.newInstance(each, 0).getClass()));
      return new ArrayList<>(all);
    }
    return supertypes;
  }
}
