package io.gameloop.internal.collect;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Computes a value once for each class, as {@code ClassValue} does, which Android lacks. Any thread
 * may use it, and reading takes no lock. It keeps no class loaded, unless a value refers to one.
 */
public final class ClassCache<V> {
  private static final int SMALLEST = 16;

  private static final class Entry extends WeakReference<Class<?>> {
    final Object value;
    final @Nullable Entry next;

    Entry(Class<?> type, Object value, @Nullable Entry next) {
      super(type);
      this.value = value;
      this.next = next;
    }
  }

  private final Function<Class<?>, V> compute;
  private volatile @Nullable Entry[] table = new Entry[SMALLEST];
  private int size;

  public ClassCache(Function<Class<?>, V> compute) {
    this.compute = compute;
  }

  @SuppressWarnings("unchecked") // Only add() stores a value.
  public V get(Class<?> type) {
    Object value = find(type);
    return (V) (value != null ? value : add(type));
  }

  private @Nullable Object find(Class<?> type) {
    @Nullable Entry[] entries = table;
    Entry entry = entries[type.hashCode() & (entries.length - 1)];
    while (entry != null && entry.get() != type) {
      entry = entry.next;
    }
    return entry == null ? null : entry.value;
  }

  private synchronized Object add(Class<?> type) {
    Object value = find(type);
    if (value == null) {
      value = compute.apply(type);
      if (size == table.length) {
        rebuild();
      }
      put(table, type, value);
    }
    return value;
  }

  private void put(@Nullable Entry[] entries, Class<?> type, Object value) {
    int index = type.hashCode() & (entries.length - 1);
    entries[index] = new Entry(type, value, entries[index]);
    size++;
  }

  /** Drops the entries of unloaded classes, and makes room for at least as many as are left. */
  private void rebuild() {
    Map<Class<?>, Object> live = new HashMap<>();
    for (Entry first : table) {
      for (Entry entry = first; entry != null; entry = entry.next) {
        live.put(entry.get(), entry.value);
      }
    }
    live.remove(null);
    @Nullable Entry[] entries =
        new Entry[Math.max(SMALLEST, 4 * Integer.highestOneBit(live.size()))];
    size = 0;
    live.forEach((type, value) -> put(entries, type, value));
    table = entries;
  }
}
