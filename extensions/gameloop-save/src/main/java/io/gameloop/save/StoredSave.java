package io.gameloop.save;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.gameloop.tools.LoopState;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A save that has been parsed.
 *
 * @param state its content, with each state a {@link JsonText} and each command a {@link
 *     StoredValue}
 */
record StoredSave(LoopState state, List<String> unsaved) {
  static final String FORMAT = "gameloop-save";
  static final int VERSION = 1;

  static final StoredNames<LoopState.ScopeKind> SCOPES =
      new StoredNames<>(
          LoopState.ScopeKind.values(),
          kind ->
              switch (kind) {
                case LOOP -> "loop";
                case HOLDER -> "holder";
                case INIT -> "init";
                case RUN -> "run";
                case NONE -> "none";
              });

  static StoredSave parse(byte[] bytes) {
    Fields root;
    try {
      root = Fields.parse(bytes);
    } catch (IOException failure) {
      throw unreadable(bytes, failure);
    }
    if (root == null) {
      throw new SaveException(
          bytes.length == 0
              ? "The save is cut short: it is empty."
              : "This is not a save: it is no JSON object.");
    }
    if (!FORMAT.equals(root.find("format"))) {
      throw new SaveException(
          "This is not a save: it has no field \"format\": \"" + FORMAT + "\".");
    }
    checkVersion(root, "save", VERSION);
    return root.as(StoredSave::read);
  }

  static void checkVersion(Fields root, String what, int latest) {
    long version = root.number("version");
    if (version < 1) {
      throw root.invalid("version", "must be at least 1");
    }
    if (version > latest) {
      throw new SaveException(
          "The "
              + what
              + " is of a later version of the format, "
              + version
              + ". This release of gameloop-save reads up to version "
              + latest
              + ".");
    }
  }

  private static SaveException unreadable(byte[] bytes, IOException failure) {
    if (failure instanceof StreamConstraintsException limit) {
      return new SaveException("The save is past a limit: " + limit.getOriginalMessage(), failure);
    }
    if (!(failure instanceof JsonParseException syntax)) {
      return new SaveException("This is not a save: " + failure.getMessage(), failure);
    }
    JsonLocation at = syntax.getLocation();
    String problem =
        "line "
            + at.getLineNr()
            + ", column "
            + at.getColumnNr()
            + ": "
            + syntax.getOriginalMessage();
    if (!beginsAsObject(bytes)) {
      return new SaveException("This is not a save: it is no JSON. At " + problem, failure);
    }
    return new SaveException(
        (isCutShort(bytes) ? "The save is cut short at " : "The save is not valid JSON at ")
            + problem,
        failure);
  }

  private static boolean beginsAsObject(byte[] bytes) {
    try (JsonParser in = Json.FACTORY.createParser(bytes)) {
      return in.nextToken() == JsonToken.START_OBJECT;
    } catch (IOException wrong) {
      return false;
    }
  }

  /**
   * A parser that can wait for more input tells a text that only lacks its end from a wrong one.
   */
  private static boolean isCutShort(byte[] bytes) {
    try (JsonParser in = Json.FACTORY.createNonBlockingByteArrayParser()) {
      in.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
      ((ByteArrayFeeder) in.getNonBlockingInputFeeder()).feedInput(bytes, 0, bytes.length);
      JsonToken token;
      do {
        token = in.nextToken();
      } while (token != null && token != JsonToken.NOT_AVAILABLE);
      return !in.getParsingContext().inRoot();
    } catch (IOException wrong) {
      return false;
    }
  }

  private static StoredSave read(Fields root) {
    Set<String> keys = new HashSet<>();
    return new StoredSave(
        new LoopState(
            root.object("clocks", ClocksJson::read),
            root.objects("saveables", part -> readPart(part, keys)),
            root.objects("timers", StoredSave::readTimer),
            root.<Object>objects("commands", StoredValue::read)),
        root.strings("unsaved"));
  }

  /** Reads a part, given the keys of those before it. */
  static LoopState.Part readPart(Fields part, Set<String> keys) {
    int position = keys.size();
    String key = part.string("key");
    if (!keys.add(key)) {
      throw part.invalid("key", "repeats the key " + Json.quote(key));
    }
    int version = part.integer("version");
    if (version < 1) {
      throw part.invalid("version", "must be at least 1");
    }
    return new LoopState.Part(
        key,
        version,
        part.text("state"),
        part.has("tieRank") ? part.integer("tieRank") : position,
        part.number("untickedNanos", 0),
        part.number("intoIntervalNanos", 0));
  }

  private static LoopState.Timer readTimer(Fields timer) {
    LoopState.ScopeKind scope = timer.constant("scope", SCOPES);
    return new LoopState.Timer(
        StoredValue.read(timer),
        scope,
        hasKey(scope) ? timer.string("key") : "",
        timer.string("channel"),
        timer.flag("pending"),
        timer.number("remainingNanos"),
        timer.number("intervalNanos"));
  }

  static boolean hasKey(LoopState.ScopeKind scope) {
    return scope != LoopState.ScopeKind.LOOP && scope != LoopState.ScopeKind.NONE;
  }
}
