package io.gameloop.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class CopyMapperTest {
  @Test
  void theCopyHasTheFormatsSettingsAndCannotChangeThem() throws IOException {
    SaveFormat format = SaveFormat.defaults();
    format.copyMapper().enable(SerializationFeature.WRITE_DURATIONS_AS_TIMESTAMPS);
    assertThat(format.copyMapper().writeValueAsString(Duration.ofSeconds(2))).isEqualTo("\"PT2S\"");
  }
}
