package io.gameloop.internal.scope;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A collection, in order of adding, that adds and removes in constant time without allocating. A
 * removal leaves a hole, and holes are closed when the array is full.
 */
final class Bag<T extends Owned> {
  private static final @Nullable Owned[] EMPTY = {};

  private @Nullable Owned[] items = EMPTY;
  private int end;
  private int size;

  void add(T item) {
    if (end == items.length) {
      makeRoom();
    }
    item.setBagIndex(end);
    items[end++] = item;
    size++;
  }

  /** Returns false if it was not here. */
  boolean remove(T item) {
    int index = item.bagIndex();
    if (index < 0) {
      return false;
    }
    items[index] = null;
    item.setBagIndex(-1);
    if (--size == 0) {
      end = 0;
    } else if (index == end - 1) {
      end--;
    }
    return true;
  }

  private void makeRoom() {
    int kept = 0;
    for (int i = 0; i < end; i++) {
      Owned item = items[i];
      if (item != null) {
        item.setBagIndex(kept);
        items[kept++] = item;
      }
    }
    Arrays.fill(items, kept, end, null);
    end = kept;
    if (size * 2 >= items.length) {
      items = Arrays.copyOf(items, Math.max(4, size * 3));
    }
  }

  boolean isEmpty() {
    return size == 0;
  }

  @SuppressWarnings("unchecked") // Only add() puts anything in.
  void copyTo(List<? super T> list) {
    for (int i = 0; i < end; i++) {
      Owned item = items[i];
      if (item != null) {
        list.add((T) item);
      }
    }
  }
}
