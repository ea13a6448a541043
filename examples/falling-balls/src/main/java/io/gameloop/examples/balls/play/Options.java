package io.gameloop.examples.balls.play;

import io.gameloop.examples.balls.wiring.Wiring;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the command line asks for.
 *
 * @param save the file of F5 and F9
 * @param record the file to record to, if any
 * @param replay the recording to show in place of a game, if any
 */
record Options(Wiring wiring, Path save, @Nullable Path record, @Nullable Path replay) {
  Options {
    if (record != null && replay != null) {
      throw new IllegalArgumentException("Give either -Drecord or -Dreplay, but not both.");
    }
  }

  static Options fromSystemProperties() {
    Path save = file("save");
    return new Options(
        Wiring.named(System.getProperty("container", "guice")),
        save != null
            ? save
            : Path.of(System.getProperty("user.home"), ".falling-balls", "save.json"),
        file("record"),
        file("replay"));
  }

  private static @Nullable Path file(String property) {
    String name = System.getProperty(property, "");
    return name.isEmpty() ? null : Path.of(name).toAbsolutePath();
  }
}
