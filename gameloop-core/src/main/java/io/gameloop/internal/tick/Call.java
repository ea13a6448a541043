package io.gameloop.internal.tick;

import io.gameloop.internal.channel.Gate;
import io.gameloop.internal.order.OrderNode;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** One element's entry in one {@link CallList}. */
final class Call {
  static final Comparator<Call> IN_ORDER = Call::compare;

  final ElementCalls element;
  final CallKind kind;
  final CallList list;
  final Object target;

  /** The number of its call site, which it is given when it is placed. */
  short site;

  /** What a pass calls: the target, a stand-in, or null while calls are withheld. */
  private @Nullable Object callee;

  private Gate gate;

  @Nullable Chunk chunk;
  int index;

  /** Its index among the calls that wait to be placed, or -1. */
  int waitingIndex = -1;

  Call(ElementCalls element, CallKind kind, CallList list, Object target, Gate gate) {
    this.gate = gate;
    this.element = element;
    this.kind = kind;
    this.list = list;
    this.target = target;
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

  void admit(Admission admission, @Nullable Object standIn) {
    setCallee(
        admission == Admission.CALLED ? target : admission == Admission.HALTED ? standIn : null);
  }

  Gate gate() {
    return gate;
  }

  void setGate(Gate next) {
    if (next != gate) {
      gate = next;
      if (chunk != null) {
        chunk.setGate(index, next);
      }
    }
  }

  /** An element with both {@code tick} and {@code onUpdate} hears them in that order. */
  private static int compare(Call a, Call b) {
    if (a.element == b.element) {
      return a.kind.compareTo(b.kind);
    }
    if (a.kind == CallKind.RENDER && a.element.renderLayer() != b.element.renderLayer()) {
      return Long.compare(a.element.renderLayer(), b.element.renderLayer());
    }
    return OrderNode.IN_ORDER.compare(a.element, b.element);
  }
}
