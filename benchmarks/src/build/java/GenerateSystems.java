import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/**
 * Writes the many distinct system classes that the benchmarks need. What a call costs depends on
 * how many classes its call site sees, so one class with a parameter would not do.
 */
final class GenerateSystems {
  private static final int TRIVIAL = 64;
  private static final int BUSY = 64;
  private static final int PHASED = 32;
  private static final int INJECTED = 1_000;

  private static final String ALL_PHASES =
      """
      public void earlyTick(float delta) { trace.add(#, delta); }
      public void fixedTick(float delta) { trace.add(# + 100, delta); }
      public void tick(float delta) { trace.add(# + 200, delta); }
      public void lateTick(float delta) { trace.add(# + 300, delta); }
      public void render(float alpha) { trace.add(# + 400, alpha); }
      """;

  private final Path root;

  private GenerateSystems(Path root) {
    this.root = root;
  }

  public static void main(String[] args) throws IOException {
    GenerateSystems generator = new GenerateSystems(Path.of(args[0]));
    generator.engine("Plain", "public void tick(float delta)", "delta");
    generator.engine("Ashley", "public void update(float delta)", "delta");
    generator.engine("Artemis", "protected void processSystem()", "world.delta");
    generator.engine("Jme", "public void update(float delta)", "delta");
    generator.write(
        "frames", "PhasedSystems", family("Phased", PHASED, "PhasedSystem", ALL_PHASES));
    generator.write("containers", "InjectedSystems", singletons());
  }

  private void engine(String engine, String method, String delta) throws IOException {
    String base = engine + "Engine.Base";
    String trivial = "%s { total += (int) (%s * (64 * (# + 1))); }".formatted(method, delta);
    String busy =
        "private final Particles particles = new Particles(#, 256); %s { total += particles.step(%s); }"
            .formatted(method, delta);
    write(
        "frames",
        engine + "Systems",
        family("Trivial", TRIVIAL, base, trivial) + family("Busy", BUSY, base, busy));
  }

  private static String singletons() {
    return repeat(
            INJECTED,
            "@jakarta.inject.Singleton static final class S# extends InjectedSystem {"
                + " @jakarta.inject.Inject S#() {} }")
        + "static final Class<?>[] CLASSES = {\n%s};\n".formatted(repeat(INJECTED, "S#.class,"))
        + "@dagger.Module interface Bindings {\n"
        + repeat(
            INJECTED,
            "@dagger.Binds @dagger.multibindings.IntoSet io.gameloop.IGameElement s#(S# system);")
        + "}\n";
  }

  /** Classes Name0 and up, in whose body # is their number, and a method newName(number). */
  private static String family(String name, int count, String base, String body) {
    return repeat(count, "static final class %s# extends %s { %s }".formatted(name, base, body))
        + "static %s new%s(int number) { return switch (number) {\n".formatted(base, name)
        + repeat(count, "case # -> new %s#();".formatted(name))
        + "default -> throw new IndexOutOfBoundsException(number); }; }\n";
  }

  private static String repeat(int count, String template) {
    return IntStream.range(0, count)
        .mapToObj(number -> template.replace("#", Integer.toString(number)) + "\n")
        .collect(joining());
  }

  private void write(String subpackage, String name, String members) throws IOException {
    String source =
        "package io.gameloop.benchmarks.%s;\n\nfinal class %s {\n%s}\n"
            .formatted(subpackage, name, members);
    Path file = root.resolve("io/gameloop/benchmarks/" + subpackage + "/" + name + ".java");
    // An untouched file lets the compiler skip the module.
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, source);
    }
  }
}
