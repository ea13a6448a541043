package io.gameloop.internal.scope;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An unordered collection that adds and removes in constant time, without allocating. */
final class Bag<T extends Owned> {
  private static final @Nullable Owned[] EMPTY = {};

  private @Nullable Owned[] items = EMPTY;
  private int size;

  void add(T item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, Math.max(4, size * 2));
    }
    item.setBagIndex(size);
    items[size++] = item;
  }

  /** Returns false if it was not here. */
  boolean remove(T item) {
    int index = item.bagIndex();
    if (index < 0) {
      return false;
    }
    Owned moved = requireNonNull(items[--size]);
    items[index] = moved;
    moved.setBagIndex(index);
    items[size] = null;
    item.setBagIndex(-1);
    return true;
  }

  boolean isEmpty() {
    return size == 0;
  }

  @SuppressWarnings("unchecked") // Only add() puts anything in.
  void copyTo(List<? super T> list) {
    for (int i = 0; i < size; i++) {
      list.add((T) requireNonNull(items[i]));
    }
  }
}
