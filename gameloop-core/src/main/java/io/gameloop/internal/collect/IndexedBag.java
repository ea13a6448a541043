package io.gameloop.internal.collect;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Items in no order, each under a number that it keeps until it is removed. Nothing ever moves:
 * telling an item of its new place would be a cache miss, and storing it there a barrier of the
 * garbage collector. A call that runs out of stack or heap changes nothing.
 */
public final class IndexedBag<T> {
  /** The number of an item that is in no bag. */
  public static final int NONE = -1;

  private static final @Nullable Object[] NO_ITEMS = {};
  private static final int[] NO_NUMBERS = {};

  private @Nullable Object[] items = NO_ITEMS;
  private int[] free = NO_NUMBERS;
  private int freeCount;
  private int end;

  /** Returns the item's number. The one freed last is used first, as it is still in the cache. */
  public int add(T item) {
    if (freeCount == 0 && end == items.length) {
      items = Arrays.copyOf(items, 2 * end + 2);
    }
    int number = freeCount > 0 ? free[--freeCount] : end++;
    items[number] = item;
    return number;
  }

  @SuppressWarnings("unchecked") // Only add() puts anything in.
  public T get(int number) {
    return (T) requireNonNull(items[number]);
  }

  public void remove(int number) {
    if (freeCount + 1 == end) {
      freeCount = 0;
      end = 0;
    } else {
      if (freeCount == free.length) {
        free = Arrays.copyOf(free, 2 * freeCount + 2);
      }
      free[freeCount++] = number;
    }
    items[number] = null;
  }

  public boolean isEmpty() {
    return end == 0;
  }

  public void copyTo(List<? super T> list) {
    for (int number = 0; number < end; number++) {
      if (items[number] != null) {
        list.add(get(number));
      }
    }
  }
}
