package io.gameloop.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.management.ThreadMXBean;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.gameloop.GamePhase;
import io.gameloop.IUpdateable;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * These run last. Once Flight Recorder has been started in a JVM, no frame takes the shorter path
 * that games mostly run on.
 */
@Order(Integer.MAX_VALUE)
class FlightRecorderTest extends LoopFixture {
  private static final String FRAME = "io.gameloop.Frame";
  private static final String PHASE = "io.gameloop.Phase";
  private static final String SYSTEM = "io.gameloop.System";
  private static final Map<String, String> NO_SAMPLING =
      Map.of("io.gameloop.NoSampling#enabled", "true");

  @TempDir Path directory;

  /** All loops share the samplers. A frame outside any recording resets them for the next test. */
  @AfterEach
  void resetSamplers() {
    frame();
  }

  private List<RecordedEvent> record(String event, Runnable game) throws IOException {
    return record(event, Map.of(event + "#enabled", "true"), game);
  }

  private List<RecordedEvent> record(String event, Map<String, String> settings, Runnable game)
      throws IOException {
    Path file = directory.resolve("game.jfr");
    try (Recording recording = new Recording(settings)) {
      recording.start();
      game.run();
      recording.stop();
      recording.dump(file);
    }
    return RecordingFile.readAllEvents(file).stream()
        .filter(recorded -> recorded.getEventType().getName().equals(event))
        .filter(recorded -> recorded.getString("loop").equals(loop.getConfig().getName()))
        .sorted(Comparator.comparing(RecordedEvent::getStartTime))
        .toList();
  }

  @Test
  void framesAreRecordedWithTheirIndexAndDelta() throws IOException {
    configure(config -> config.withName("recorded"));
    frame();
    assertThat(record(FRAME, () -> advance(2)))
        .extracting(event -> event.getLong("frame"), event -> event.getDuration("delta").toMillis())
        .containsExactly(tuple(2L, 10L), tuple(3L, 10L));
  }

  @Test
  void phasesAreRecordedInOrder() throws IOException {
    assertThat(record(PHASE, this::frame))
        .extracting(event -> GamePhase.valueOf(event.getString("phase")))
        .containsExactly(GamePhase.values());
  }

  @Test
  void systemsAreRecordedWithClassChannelAndPhase() throws IOException {
    IUpdateable updateable = new Counter();
    loop.add(actor("a"), "Gameplay");
    loop.add(updateable, "UI");
    play();
    assertThat(record(SYSTEM, this::frame))
        .extracting(
            event -> event.getClass("systemClass").getName(),
            event -> event.getString("channel"),
            event -> event.getString("phase"))
        .containsExactly(
            tuple(Actor.class.getName(), "Gameplay", "TICK"),
            tuple(Counter.class.getName(), "UI", "TICK"));
  }

  @Test
  void transitionIsRecordedWhenItsSlowWorkEnds() throws IOException {
    CompletableFuture<Void> loading = work();
    loop.add(listener("a").slow("init", loading).slow("stop", work()));
    Runnable game =
        () -> {
          loop.startAsync();
          finish(loading);
          loop.stopAsync();
        };
    assertThat(record("io.gameloop.Transition", game))
        .extracting(event -> event.getString("transition"))
        .containsExactly("startAsync()");
  }

  @ParameterizedTest
  @ValueSource(strings = {FRAME, PHASE, SYSTEM})
  void frequentEventsAreLimitedToAThousandASecondUnlessTheLimitIsLifted(String event)
      throws IOException {
    loop.add(new Counter());
    play();
    long start = System.nanoTime();
    List<RecordedEvent> limited = record(event, Map.of(), () -> advance(20_000));
    long secondsBegun = 2 + NANOSECONDS.toSeconds(System.nanoTime() - start);

    assertThat(
            limited.stream().filter(recorded -> recorded.getDuration().toNanos() < 900_000).count())
        .isBetween(1L, 1_000 * secondsBegun);
    assertThat(record(event, NO_SAMPLING, () -> advance(3_000)))
        .hasSize(3_000 * (event.equals(PHASE) ? GamePhase.values().length : 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {FRAME, PHASE, SYSTEM})
  void oneSlowCallAmongManyIsRecordedBeyondTheLimit(String event) throws IOException {
    loop.add(new Counter());
    loop.add(new SlowInFrame(4_000));
    loop.add(new Counter());
    play();

    List<RecordedEvent> events = record(event, () -> advance(5_000));

    assertThat(events)
        .filteredOn(recorded -> recorded.getDuration().toMillis() >= SlowInFrame.MILLIS - 1)
        .anyMatch(
            recorded ->
                switch (event) {
                  case FRAME -> recorded.getLong("frame") == 4_000;
                  case PHASE -> recorded.getString("phase").equals("TICK");
                  default -> isSlowCall(recorded);
                });
  }

  @Test
  void timeBetweenPassesOrFramesIsNotGivenToTheNextCall() throws IOException {
    loop.add(new Counter());
    play();
    Runnable game =
        () -> {
          advance(5_000);
          for (int i = 0; i < 20; i++) {
            frame();
            sleep(2);
          }
        };

    // The machine may have made a few calls slow.
    assertThat(record(SYSTEM, game))
        .filteredOn(call -> call.getDuration().toMillis() >= 1)
        .hasSizeLessThan(10);
  }

  @Test
  void theLimitIsLiftedOnlyWhileARecordingAsksForThat() throws IOException {
    frame();
    try (Recording lifting = new Recording(NO_SAMPLING)) {
      lifting.start();
      assertThat(record(FRAME, () -> advance(20_000))).hasSize(20_000);
    }
    assertThat(record(FRAME, () -> advance(20_000))).hasSizeLessThan(20_000);
  }

  @Test
  void aLaterRecordingIsNotSampledBecauseOfAnEarlierFlood() throws IOException {
    record(FRAME, () -> advance(20_000));
    frame();

    assertThat(record(FRAME, () -> advance(5))).hasSize(5);
  }

  @Test
  void eachRecipeOfTheManualGetsItsEventsBesideEachOtherOne() throws IOException {
    List<Map<String, String>> recipes = recipesOfTheManual();
    assertThat(recipes).hasSize(3);
    play();
    for (Map<String, String> beside : recipes) {
      try (Recording other = new Recording(beside)) {
        other.start();
        assertThat(recordSlowFrame(SYSTEM, recipes.get(0)))
            .anyMatch(FlightRecorderTest::isSlowCall);
        assertThat(recordSlowFrame(FRAME, recipes.get(2))).hasSize(1);
        Counter counter = new Counter();
        loop.add(counter);
        assertThat(record(SYSTEM, recipes.get(1), () -> advance(2_000))).hasSize(2_000);
        loop.remove(counter);
      }
    }
  }

  private List<RecordedEvent> recordSlowFrame(String event, Map<String, String> settings)
      throws IOException {
    SlowInFrame slow = new SlowInFrame(loop.getFrameIndex() + 1);
    loop.add(slow);
    List<RecordedEvent> events = record(event, settings, this::frame);
    loop.remove(slow);
    return events;
  }

  /** Returns the settings of each shell command in the manual that has any. */
  private static List<Map<String, String>> recipesOfTheManual() throws IOException {
    Pattern setting = Pattern.compile("\\+(io\\.gameloop\\.\\w+#\\w+)=([\\w/]+)");
    return Files.readString(Path.of("../docs/debugging.md"))
        .replace("\\\n", "")
        .lines()
        .map(line -> setting.matcher(line).results())
        .map(found -> found.collect(toMap(match -> match.group(1), match -> match.group(2))))
        .filter(settings -> !settings.isEmpty())
        .toList();
  }

  private static boolean isSlowCall(RecordedEvent call) {
    return call.getClass("systemClass").getName().equals(SlowInFrame.class.getName());
  }

  private static void sleep(long millis) {
    new CompletableFuture<Boolean>().completeOnTimeout(true, millis, MILLISECONDS).join();
  }

  private final class SlowInFrame implements IUpdateable {
    static final long MILLIS = 20;

    private final long frameIndex;

    SlowInFrame(long frameIndex) {
      this.frameIndex = frameIndex;
    }

    @Override
    public void onUpdate() {
      if (loop.getFrameIndex() == frameIndex) {
        sleep(MILLIS);
      }
    }
  }

  @Test
  void frameAllocatesNothingOnceTheRecordingHasStopped() throws IOException {
    loop.add(new Counter());
    play();
    assertThat(record(SYSTEM, this::frame)).hasSize(1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      loop.step(100);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  @Test
  void coreRunsOnAJvmWithJavaBaseAlone() throws Exception {
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules=java.base",
                "-cp",
                home(GameLoop.class) + File.pathSeparator + home(Counter.class),
                Counter.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(jvm.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo("3 updates, jdk.jfr present: false");
  }

  @Test
  void recorderIsNotLoadedWhereFlightRecordersClassesAreHidden() throws Exception {
    Set<String> asked = ConcurrentHashMap.newKeySet();
    URL[] path = {home(GameLoop.class).toUri().toURL(), home(Counter.class).toUri().toURL()};
    try (URLClassLoader withoutJfr =
        new URLClassLoader(path, ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            asked.add(name);
            if (name.startsWith("jdk.jfr.")) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        }) {
      Method play = withoutJfr.loadClass(Counter.class.getName()).getDeclaredMethod("play");
      play.setAccessible(true);

      assertThat(play.invoke(null)).isEqualTo(3);
    }
    assertThat(asked)
        .contains("io.gameloop.internal.monitor.Recorder")
        .noneMatch(name -> name.contains("JfrRecorder"));
  }

  @Test
  void onlyOneClassUsesFlightRecorder() throws Exception {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.JfrRecorder(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.jfr..")
        .check(new ClassFileImporter().importPath(home(GameLoop.class)));
  }

  private static Path home(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  static final class Counter implements IUpdateable {
    private int updates;

    @Override
    public void onUpdate() {
      updates++;
    }

    static int play() {
      Counter counter = new Counter();
      try (GameLoop loop = new GameLoop()) {
        loop.add(counter);
        loop.startAsync();
        loop.step(3);
      }
      return counter.updates;
    }

    public static void main(String[] args) {
      boolean present = ModuleLayer.boot().findModule("jdk.jfr").isPresent();
      System.out.print(play() + " updates, jdk.jfr present: " + present);
    }
  }

  @Test
  void flightRecorderGetsCallbacksWithinCallbacks() throws IOException {
    play();
    loop.subscribe(String.class, event -> {});
    loop.openScope("level").once(ofMillis(1), () -> loop.publish("boom"));
    assertThat(record("io.gameloop.Callback", NO_SAMPLING, this::frame))
        .allMatch(event -> event.getString("origin").contains("FlightRecorderTest.java:"))
        .extracting(event -> event.getString("kind") + " " + event.getString("scope"))
        .containsExactlyInAnyOrder("TIMER level", "EVENT ");
  }
}
