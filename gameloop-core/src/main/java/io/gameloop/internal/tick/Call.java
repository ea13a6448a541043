package io.gameloop.internal.tick;

import io.gameloop.internal.order.OrderNode;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** One element's entry in one {@link CallList}. */
final class Call {
  /** An element with both {@code tick} and {@code onUpdate} hears them in that order. */
  static final Comparator<Call> IN_ORDER =
      (a, b) ->
          a.element == b.element
              ? a.kind.compareTo(b.kind)
              : OrderNode.IN_ORDER.compare(a.element, b.element);

  final ElementCalls element;
  final CallKind kind;
  final CallList list;
  final Object target;
  final short site;

  /** What a pass calls: the target, a stand-in, or null while calls are withheld. */
  private @Nullable Object callee;

  @Nullable Chunk chunk;
  int index;

  /** Its index among the calls that wait to be placed, or -1. */
  int waitingIndex = -1;

  Call(ElementCalls element, CallKind kind, CallList list, Object target) {
    this.element = element;
    this.kind = kind;
    this.list = list;
    this.target = target;
    this.site = list.siteOf(target);
  }

  @Nullable Object callee() {
    return callee;
  }

  void setCallee(@Nullable Object callee) {
    this.callee = callee;
    if (chunk != null) {
      chunk.targets[index] = callee;
    }
  }
}
