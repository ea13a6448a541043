package io.gameloop.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.runtime.GameLoop;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Kills, a full disk and a small heap, in real processes. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class ProcessTest {
  @TempDir Path directory;
  private Process child;

  private void start(String mode, String heap, String fileLimit) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    child =
        new ProcessBuilder(
                "sh",
                "-c",
                "ulimit -f " + fileLimit + " && exec \"$@\"",
                "sh",
                java,
                "-Xmx" + heap,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName(),
                mode,
                directory.toString())
            .redirectErrorStream(true)
            .start();
  }

  private String output() throws IOException {
    return new String(child.getInputStream().readAllBytes(), UTF_8);
  }

  @AfterEach
  void kill() throws InterruptedException {
    child.destroyForcibly().waitFor();
  }

  private void assertRecordingPlays() throws IOException {
    GameReplay replay = GameReplay.read(directory.resolve("recording"));
    Mine mine = new Mine();
    try (GameLoop loop = mine.loop) {
      assertThat(replay.play(mine.saves)).isEmpty();
      assertThat(loop.getFrameIndex()).isPositive().isEqualTo(replay.frames());
    }
  }

  @Test
  void killInTheMiddleOfAWriteAndARecordingLeavesBothReadable() throws Exception {
    Path save = directory.resolve("save");
    Path recording = directory.resolve("recording");
    start("forever", "128m", "unlimited");
    while (!(Files.exists(save) && Files.size(recording) > 2000 && isWriting())) {
      assertThat(child.isAlive()).isTrue();
      // What a reader finds at any moment is what a kill at that moment would leave.
      assertThat(!Files.exists(save) || Files.size(save) > Child.SAVE_SIZE).isTrue();
      LockSupport.parkNanos(100_000);
    }
    kill();

    assertThat(GameSave.read(save).toBytes()).hasSizeGreaterThan(Child.SAVE_SIZE);
    assertRecordingPlays();
  }

  private boolean isWriting() {
    return Arrays.stream(directory.toFile().list()).anyMatch(name -> name.endsWith(".tmp"));
  }

  @Test
  void fullDiskKeepsTheOldSaveAndEndsTheRecordingButNotTheGame() throws IOException {
    Files.writeString(directory.resolve("save"), "old");
    start("full", "256m", "32");

    assertThat(output())
        .contains("write: java.io.IOException", "1 report: The recording to", "went on for 10");
    assertThat(directory.resolve("save")).hasContent("old");
    assertThat(isWriting()).isFalse();
    assertRecordingPlays();
  }

  @Test
  void inputPastTheLimitsIsRefusedUnderASmallHeap() throws IOException {
    try (java.io.RandomAccessFile huge =
        new java.io.RandomAccessFile(directory.resolve("huge").toFile(), "rw")) {
      huge.setLength(3L << 30);
    }
    writeRepeated("bomb", new byte[1 << 20], 4000);
    byte[] noisy = new byte[1 << 20];
    Random random = new Random(1);
    for (int i = 0; i < 10_000; i++) {
      noisy[i] = (byte) (32 + random.nextInt(90));
    }
    writeRepeated("long line", noisy, 257);
    start("read", "32m", "unlimited");

    assertThat(
            output().lines().filter(line -> line.contains("Exception") || line.contains("Error")))
        .allMatch(line -> line.startsWith(SaveException.class.getName()))
        .satisfiesExactly(
            line -> assertThat(line).contains("256 MiB"),
            line -> assertThat(line).contains("1 GiB"),
            line -> assertThat(line).contains("200 times"),
            line -> assertThat(line).contains("A line", "256 MiB"));
  }

  private void writeRepeated(String name, byte[] content, int times) throws IOException {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(member)) {
      out.write(content);
    }
    try (OutputStream out = Files.newOutputStream(directory.resolve(name))) {
      for (int i = 0; i < times; i++) {
        member.writeTo(out);
      }
    }
  }
}
