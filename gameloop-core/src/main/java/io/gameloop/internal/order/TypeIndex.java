package io.gameloop.internal.order;

import io.gameloop.internal.collect.ClassCache;
import io.gameloop.internal.collect.Supertypes;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds, in order, the receivers of a command or an event by its class. Once warm, that allocates
 * nothing and costs nothing for the receivers of other types. It keeps no class loaded.
 */
public final class TypeIndex<T> {
  /** What the index knows of one class. It does not refer to that class. */
  private final class Entry {
    /** The receivers that name this very type. */
    final Set<T> named = new LinkedHashSet<>(0);

    long changes;

    /** This type and its supertypes. Null until an object of the class is looked up. */
    @Nullable List<Entry> supertypes;

    /** Replaced and never changed, so that a delivery in progress is not disturbed. */
    T[] receivers = none;

    long listedChanges;
    long listedOrder;
    long checkedAt = -1;

    /** The entries whose lists hold this one's receivers. */
    final Set<Entry> listedBy = new LinkedHashSet<>(0);
  }

  private final ClassCache<Entry> entries = new ClassCache<>(type -> new Entry());
  private final ElementOrder order;
  private final Comparator<? super T> comparator;
  private final T[] none;
  private long changes;

  /**
   * @param comparator may depend on the element order
   * @param none an empty array
   */
  public TypeIndex(ElementOrder order, Comparator<? super T> comparator, T[] none) {
    this.order = order;
    this.comparator = comparator;
    this.none = none;
  }

  public void add(Class<?> type, T receiver) {
    Entry entry = entries.get(type);
    entry.named.add(receiver);
    entry.changes++;
    changes++;
  }

  public void remove(Class<?> type, T receiver) {
    Entry entry = entries.get(type);
    entry.named.remove(receiver);
    entry.changes++;
    changes++;
    entry.listedBy.forEach(listing -> listing.receivers = none); // Or those would keep it alive.
    entry.listedBy.clear();
  }

  /** Returns the receivers of an object of this class. The caller must not change the array. */
  public T[] receiversOf(Class<?> type) {
    Entry entry = entries.get(type);
    long orderVersion = order.version();
    if (entry.checkedAt != changes + orderVersion) {
      entry.checkedAt = changes + orderVersion;
      update(entry, type, orderVersion);
    }
    return entry.receivers;
  }

  private void update(Entry entry, Class<?> type, long orderVersion) {
    if (entry.supertypes == null) {
      entry.supertypes = supertypesOf(type).stream().map(entries::get).collect(Collectors.toList());
    }
    List<Entry> supertypes = entry.supertypes;
    long allChanges = 0;
    for (int i = 0; i < supertypes.size(); i++) {
      allChanges += supertypes.get(i).changes;
    }
    if (allChanges != entry.listedChanges
        || (orderVersion != entry.listedOrder && !isSorted(entry.receivers))) {
      List<T> all = new ArrayList<>();
      for (Entry supertype : supertypes) {
        if (all.addAll(supertype.named)) {
          supertype.listedBy.add(entry);
        }
      }
      all.sort(comparator);
      entry.receivers = all.toArray(none);
    }
    entry.listedChanges = allChanges;
    entry.listedOrder = orderVersion;
  }

  private boolean isSorted(T[] receivers) {
    for (int i = 1; i < receivers.length; i++) {
      if (comparator.compare(receivers[i - 1], receivers[i]) > 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns every type that an instance of a class is an instance of. */
  private static Set<Class<?>> supertypesOf(Class<?> type) {
    Set<Class<?>> all = new LinkedHashSet<>(Supertypes.of(type));
    Class<?> component = type.getComponentType();
    if (component != null && !component.isPrimitive()) {
      all.add(Object[].class);
      supertypesOf(component).forEach(each -> all.add(Array.newInstance(each, 0).getClass()));
    }
    return all;
  }
}
