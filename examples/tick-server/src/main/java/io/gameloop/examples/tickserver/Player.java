package io.gameloop.examples.tickserver;

import io.gameloop.ManualScope;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A player who is online. Only the loop's thread touches one. */
final class Player {
  final String name;
  final ManualScope scope;
  Progress progress;
  int destination;
  @Nullable Progress reported;
  @Nullable CompletableFuture<Integer> choice;

  Player(String name, ManualScope scope, Progress progress) {
    this.name = name;
    this.scope = scope;
    this.progress = progress;
    this.destination = progress.tile();
  }
}
