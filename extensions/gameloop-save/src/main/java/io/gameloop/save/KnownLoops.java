package io.gameloop.save;

import io.gameloop.runtime.GameLoop;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Remembers each loop's format and black box, for tools that are given only the loop. */
final class KnownLoops {
  private static final Map<GameLoop, SaveFormat> FORMATS =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** A recorder refers to its loop, so a strong value would keep its own key for ever. */
  private static final Map<GameLoop, WeakReference<GameRecorder>> BLACK_BOXES =
      Collections.synchronizedMap(new WeakHashMap<>());

  private KnownLoops() {}

  static void setFormat(GameLoop loop, SaveFormat format) {
    if (FORMATS.put(loop, format) == null) {
      // A migration may refer to the loop.
      loop.whenDestroyed().whenComplete((done, failure) -> FORMATS.remove(loop));
    }
  }

  static SaveFormat format(GameLoop loop) {
    return FORMATS.getOrDefault(loop, SaveFormat.defaults());
  }

  static void setBlackBox(GameLoop loop, GameRecorder recorder) {
    BLACK_BOXES.put(loop, new WeakReference<>(recorder));
  }

  static Optional<GameRecorder> blackBox(GameLoop loop) {
    return Optional.ofNullable(BLACK_BOXES.get(loop)).map(WeakReference::get);
  }
}
