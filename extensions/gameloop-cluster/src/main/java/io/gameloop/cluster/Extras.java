package io.gameloop.cluster;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gameloop.PauseReason;
import io.gameloop.runtime.GameLoop;
import io.gameloop.tools.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a checkpoint holds beside the game's save. It is stored as JSON.
 *
 * @param handled the number of each sender's latest command that the save holds
 */
record Extras(Map<Long, Long> handled, List<Pause> pauses, List<String> pausedChannels) {
  record Pause(String name, PauseReason.Kind kind) {
    PauseReason reason() {
      return PauseReason.custom(name, kind);
    }
  }

  static final Extras NONE = new Extras(Map.of(), List.of(), List.of());

  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  Extras {
    handled = Map.copyOf(handled);
    pauses = List.copyOf(pauses);
    pausedChannels = List.copyOf(pausedChannels);
  }

  /** Runs on the loop thread. */
  static Extras of(GameLoop loop, Map<Long, Long> handled) {
    List<Pause> pauses = new ArrayList<>();
    loop.getPauseReasons().forEach(reason -> pauses.add(new Pause(reason.name(), reason.kind())));
    List<String> channels =
        loop.tools().pauses().stream()
            .filter(pause -> pause.kind() == Input.Kind.CHANNEL_PAUSED)
            .map(Input::name)
            .toList();
    return new Extras(handled, pauses, channels);
  }

  /**
   * Pauses a loop as the saved one was, on the loop thread. That includes lifting the pauses which
   * its start has made and the saved game had left behind, such as that of a lobby.
   */
  void restorePauses(GameLoop loop) {
    Extras now = of(loop, Map.of());
    pauses.forEach(pause -> loop.pauseFor(pause.reason()));
    pausedChannels.forEach(loop::pauseChannelAsync);
    now.pauses.stream()
        .filter(pause -> !pauses.contains(pause))
        .forEach(pause -> loop.resumeFor(pause.reason()));
    now.pausedChannels.stream()
        .filter(channel -> !pausedChannels.contains(channel))
        .forEach(loop::resumeChannelAsync);
  }

  static Extras fromJson(String json) throws JsonProcessingException {
    return JSON.readValue(json, Extras.class);
  }

  String toJson() throws JsonProcessingException {
    return JSON.writeValueAsString(this);
  }
}
