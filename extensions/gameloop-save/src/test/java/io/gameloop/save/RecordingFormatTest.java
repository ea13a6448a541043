package io.gameloop.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.runtime.GameLoop;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingFormatTest {
  @TempDir Path directory;

  private GameReplay read(byte[] bytes) throws IOException {
    return GameReplay.read(Files.write(directory.resolve("recording"), bytes));
  }

  private static byte[] fixture() throws IOException {
    return SaveFormatTest.fixture("version-1.rec");
  }

  private static String text() throws IOException {
    return new String(
        new GZIPInputStream(new ByteArrayInputStream(fixture())).readAllBytes(), UTF_8);
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  private static Mine play(GameReplay replay) {
    Mine mine = new Mine();
    try (GameLoop loop = mine.loop) {
      assertThat(replay.play(mine.saves)).isEmpty();
    }
    return mine;
  }

  @ParameterizedTest
  @CsvSource({"version-1.rec, 32", "version-1-from-save.rec, 26"})
  void recordingOfVersion1Replays(String name, int frames) throws IOException {
    GameReplay replay = read(SaveFormatTest.fixture(name));

    assertThat(replay.frames()).isEqualTo(frames);
    assertThat(play(replay).state.gold()).isEqualTo(1015);
  }

  @Test
  void recordingIsParsedAgainOnlyIfItsLinesAreTooManyToKeep() throws IOException {
    ParsedRecording small = new ParsedRecording(fixture(), ParsedRecording.MOST_KEPT_BYTES);
    ParsedRecording large = new ParsedRecording(fixture(), 500);

    try (LineSource kept = small.lines();
        LineSource packed = large.lines()) {
      assertThat(kept).isNotInstanceOf(RecordingReader.class);
      assertThat(packed).isInstanceOf(RecordingReader.class);
    }
    assertThat(large.frames()).isEqualTo(32);
    assertThat(play(new GameReplay(large)).state.gold()).isEqualTo(1015);
  }

  @Test
  void fileThatIsCutAnywherePlaysItsWholeFrames() throws IOException {
    byte[] whole = fixture();
    long frames = -1;
    for (int length = 0; length <= whole.length; length += length + 5 < whole.length ? 5 : 1) {
      try {
        GameReplay replay = read(Arrays.copyOf(whole, length));
        assertThat(replay.frames()).isGreaterThanOrEqualTo(frames);
        frames = replay.frames();
        play(replay);
      } catch (SaveException failure) {
        assertThat(failure).hasMessageContaining("cut short");
        assertThat(frames).isEqualTo(-1);
      }
    }
    assertThat(frames).isEqualTo(32);
  }

  @Test
  void otherFilesAreRefusedWithTheirCause() throws IOException {
    byte[] flipped = fixture();
    flipped[flipped.length - 6] ^= 1;

    assertThatThrownBy(() -> read(flipped)).hasMessageContaining("damaged");
    assertThatThrownBy(() -> read(SaveFormatTest.fixture("version-1.json")))
        .hasMessageContaining("not a recording");
    assertThatThrownBy(() -> read(gzip("hello\n"))).hasMessageContaining("not a recording");
    assertThatThrownBy(() -> read(gzip(text().replaceFirst("\"version\":1", "\"version\":2"))))
        .hasMessageContaining("later version");
    assertThatThrownBy(() -> read(gzip(text().replace("\"timeScale\",", "\"warp\","))))
        .hasMessageContainingAll("Line ", "/kind");
  }

  @Test
  void recordingThatWasUnpackedEditedAndPackedAgainReplays() throws IOException {
    assertThat(play(read(gzip("\uFEFF" + text().trim().replace("\n", "\r\n")))).state.gold())
        .isEqualTo(1015);
  }

  @Test
  void changedBytesGiveAReplayOrASaveExceptionAndNothingElse() throws IOException {
    String text = text();
    List<String> scraps =
        List.of(
            "", "-", "0", "9999999999999999999", "\"", "{", "]", "\n", "null", ",", "1e999", ".5");
    Random random = new Random(1);
    int played = 0;
    int rounds = 40 * Integer.getInteger("model.programs", 15);
    for (int i = 0; i < rounds; i++) {
      int at = random.nextInt(text.length() - 2);
      byte[] bytes =
          gzip(
              text.substring(0, at)
                  + scraps.get(random.nextInt(scraps.size()))
                  + text.substring(at + random.nextInt(3)));
      if (i % 4 == 0) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      }
      Mine mine = new Mine();
      try (GameLoop loop = mine.loop) {
        read(bytes).play(mine.saves);
        played++;
      } catch (SaveException refused) {
        assertThat(refused.getMessage()).isNotBlank();
      }
    }
    assertThat(played).isBetween(1, rounds - 1);
  }

  @Test
  void gameThatNeverChangesStaysWithinTheLimitOnPacking() throws IOException {
    Path file = directory.resolve("idle");
    try (GameLoop loop = new GameLoop();
        GameRecorder recorder = GameRecorder.start(GameSaves.of(loop), file, 1)) {
      loop.add(new Box<>("map", " ".repeat(1 << 20)));
      loop.startAsync();
      loop.step(20);
    }

    assertThat(GameReplay.read(file).frames()).isEqualTo(20);
    assertThat(Files.size(file)).isLessThan(300_000);
  }
}
