package io.gameloop.internal.tick;

import io.gameloop.internal.order.Ranked;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** One element's entry in one {@link SlotList}. */
final class Slot {
  /** An element with both {@code tick} and {@code onUpdate} hears them in that order. */
  static final Comparator<Slot> IN_ORDER =
      (a, b) ->
          a.member == b.member
              ? a.kind.compareTo(b.kind)
              : Ranked.IN_ORDER.compare(a.member, b.member);

  final Member member;
  final SlotKind kind;
  final SlotList list;
  final Object target;
  final short site;

  /** What a pass calls: the target, a stand-in, or null while calls are withheld. */
  private @Nullable Object callee;

  @Nullable Chunk chunk;
  int index;

  /** Its index among the slots that wait to be placed, or -1. */
  int waitingIndex = -1;

  Slot(Member member, SlotKind kind, SlotList list, Object target) {
    this.member = member;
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
