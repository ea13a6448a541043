package io.gameloop.save;

import com.fasterxml.jackson.core.JsonGenerator;
import io.gameloop.tools.LoopState;
import java.io.IOException;

/** Writes and reads the {@code clocks} of a save. */
final class ClocksJson {
  private static final StoredNames<LoopState.ChannelUse> USES =
      new StoredNames<>(
          LoopState.ChannelUse.values(),
          use ->
              switch (use) {
                case NAMED -> "named";
                case AWAKE -> "awake";
                case DORMANT -> "dormant";
              });

  private ClocksJson() {}

  static void write(LoopState.Clocks clocks, JsonGenerator out) throws IOException {
    out.writeStartObject();
    out.writeNumberField("frameIndex", clocks.frameIndex());
    out.writeNumberField("stepIndex", clocks.stepIndex());
    out.writeNumberField("timestepNanos", clocks.timestepNanos());
    out.writeNumberField("timeScale", clocks.timeScale());
    out.writeStringField("subState", clocks.subState());
    out.writeArrayFieldStart("channels");
    for (LoopState.Channel channel : clocks.channels()) {
      out.writeStartObject();
      out.writeStringField("name", channel.name());
      out.writeNumberField("timeNanos", channel.timeNanos());
      out.writeNumberField("timeScale", channel.timeScale());
      out.writeBooleanField("tickWhenPaused", channel.tickWhenPaused());
      out.writeBooleanField("unscaled", channel.unscaled());
      out.writeBooleanField("fixed", channel.fixed());
      out.writeNumberField("scaleCarry", channel.scaleCarry());
      out.writeNumberField("loopScaleCarry", channel.loopScaleCarry());
      out.writeBooleanField("stepUnfinished", channel.stepUnfinished());
      out.writeStringField("use", USES.of(channel.use()));
      write(channel.steps(), out);
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeArrayFieldStart("scopes");
    for (LoopState.ScopeSteps scope : clocks.scopeSteps()) {
      out.writeStartObject();
      out.writeStringField("key", scope.key());
      out.writeNumberField("levelsUp", scope.levelsUp());
      out.writeStringField("channel", scope.channel());
      out.writeBooleanField("halted", scope.halted());
      write(scope.steps(), out);
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeEndObject();
  }

  private static void write(LoopState.Steps steps, JsonGenerator out) throws IOException {
    out.writeObjectFieldStart("steps");
    out.writeNumberField("remainderNanos", steps.remainderNanos());
    out.writeNumberField("due", steps.due());
    out.writeNumberField("prepaidNanos", steps.prepaidNanos());
    out.writeNumberField("framesRunning", steps.framesRunning());
    out.writeEndObject();
  }

  static LoopState.Clocks read(Fields clocks) {
    return new LoopState.Clocks(
        clocks.number("timestepNanos"),
        clocks.number("frameIndex"),
        clocks.number("stepIndex"),
        clocks.scale("timeScale"),
        clocks.string("subState"),
        clocks.objects("channels", ClocksJson::readChannel),
        clocks.objects("scopes", ClocksJson::readScope));
  }

  private static LoopState.Channel readChannel(Fields channel) {
    return new LoopState.Channel(
        channel.string("name"),
        channel.scale("timeScale"),
        channel.flag("tickWhenPaused"),
        channel.flag("unscaled"),
        channel.flag("fixed"),
        channel.number("timeNanos"),
        channel.number("scaleCarry"),
        channel.number("loopScaleCarry"),
        channel.flag("stepUnfinished"),
        channel.constant("use", USES),
        channel.object("steps", ClocksJson::readSteps));
  }

  private static LoopState.ScopeSteps readScope(Fields scope) {
    return new LoopState.ScopeSteps(
        scope.string("key"),
        scope.integer("levelsUp"),
        scope.string("channel"),
        scope.flag("halted"),
        scope.object("steps", ClocksJson::readSteps));
  }

  private static LoopState.Steps readSteps(Fields steps) {
    return new LoopState.Steps(
        steps.number("remainderNanos"),
        steps.number("due"),
        steps.number("prepaidNanos"),
        steps.number("framesRunning"));
  }
}
