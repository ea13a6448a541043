package io.gameloop.save;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * How states and commands become JSON, and how older states are brought up to date. It is
 * immutable. Make one and share it, since it caches what Jackson learns about each type.
 */
public final class SaveFormat {
  private static final SaveFormat DEFAULTS =
      new SaveFormat(new ValueCodec(DefaultMapper.create()), Set.of(), Map.of());

  private record Step(String key, int fromVersion) {}

  private final ValueCodec codec;
  private final Set<Class<?>> commands;
  private final Map<Step, UnaryOperator<ObjectNode>> migrations;

  private SaveFormat(
      ValueCodec codec, Set<Class<?>> commands, Map<Step, UnaryOperator<ObjectNode>> migrations) {
    this.codec = codec;
    this.commands = commands;
    this.migrations = migrations;
  }

  /**
   * Returns the default format. It stores an object's fields, whatever their access, and ignores
   * its getters. It refuses a field that the type lacks, and a record with a component missing.
   *
   * @return the format
   */
  public static SaveFormat defaults() {
    return DEFAULTS;
  }

  /**
   * Adds types that a file may name as commands or as recorded events, with their sealed subtypes.
   * The types that the loop's handlers and subscribers take need not be listed.
   *
   * @param types the types
   * @return a format with these as well as the earlier ones
   */
  public SaveFormat withCommands(Class<?>... types) {
    Set<Class<?>> all = new LinkedHashSet<>(commands);
    all.addAll(List.of(types));
    return new SaveFormat(codec, all, migrations);
  }

  /**
   * Adds the step from one version of a saveable's state to the next. Steps are chained. They run
   * on the loop thread, during a restore.
   *
   * @param key the saveable's key
   * @param fromVersion the version that the step reads, at least 1
   * @param toNext is given the state as a tree of its own, which it may change and return
   * @return a format with this step as well
   * @throws IllegalArgumentException if the version is below 1, or this format has that step
   */
  public SaveFormat withMigration(String key, int fromVersion, UnaryOperator<ObjectNode> toNext) {
    Step step = new Step(requireNonNull(key, "key"), fromVersion);
    if (fromVersion < 1) {
      throw new IllegalArgumentException("fromVersion must be at least 1, but is " + fromVersion);
    }
    Map<Step, UnaryOperator<ObjectNode>> all = new HashMap<>(migrations);
    if (all.put(step, requireNonNull(toNext, "toNext")) != null) {
      throw new IllegalArgumentException(
          "There is already a migration of " + Json.quote(key) + " from version " + fromVersion);
    }
    return new SaveFormat(codec, commands, all);
  }

  /**
   * Uses another mapper for states, commands and events, in place of the default one and its
   * settings. It has no effect on the rest of a file, nor on how numbers are spelled.
   *
   * @param mapper the mapper, which is copied
   * @return a format with that mapper
   */
  public SaveFormat withMapper(ObjectMapper mapper) {
    return new SaveFormat(new ValueCodec(requireNonNull(mapper, "mapper")), commands, migrations);
  }

  /**
   * Returns a copy of the mapper, for encoding a game's values elsewhere as its saves do. Changing
   * the copy has no effect on this format.
   *
   * @return a new mapper, which refuses a {@code TimerHandle}
   */
  public ObjectMapper copyMapper() {
    return codec.copyMapper();
  }

  ValueCodec codec() {
    return codec;
  }

  /** Returns the types that a file may name, given those that the loop's receivers take. */
  TypeNames typeNames(Set<Class<?>> received) {
    return new TypeNames(received, commands);
  }

  /** Brings a stored state up to the version that its saveable has now. */
  JsonText migrate(String key, JsonText state, int stored, int wanted) {
    if (stored == wanted) {
      return state;
    }
    String subject = "The state of " + Json.quote(key) + " has version " + stored;
    if (stored > wanted) {
      throw new SaveException(
          subject + ", but this game reads up to version " + wanted + ". A later release made it.");
    }
    JsonNode tree = state.toTree();
    for (int version = stored; version < wanted; version++) {
      UnaryOperator<ObjectNode> step = migrations.get(new Step(key, version));
      if (step == null) {
        throw new SaveException(
            subject
                + " and the game has version "
                + wanted
                + ", but there is no migration from version "
                + version
                + ". Add one with SaveFormat.withMigration.");
      }
      if (!(tree instanceof ObjectNode object)) {
        throw new SaveException(subject + ", and cannot be migrated as it is no JSON object.");
      }
      try {
        tree = requireNonNull(step.apply(object), "it returned null");
      } catch (RuntimeException | AssertionError failure) {
        throw new SaveException(
            "The migration of "
                + Json.quote(key)
                + " from version "
                + version
                + " failed: "
                + failure,
            failure);
      }
    }
    return codec.encode(tree, () -> "The migrated state of " + Json.quote(key));
  }
}
