package io.gameloop.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.gameloop.GameLoopException;
import io.gameloop.internal.error.Checks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Plugins by name, and the order to install them in. */
final class PluginSet {
  private final Map<String, Plugin> plugins = new LinkedHashMap<>();

  static PluginSet among(List<?> objects) {
    PluginSet set = new PluginSet();
    for (Object object : objects) {
      if (object instanceof IGamePlugin plugin) {
        set.add(plugin);
      }
    }
    return set;
  }

  List<IGamePlugin> inOrderAdded() {
    return plugins.values().stream().map(Plugin::hooks).collect(Collectors.toList());
  }

  void add(IGamePlugin plugin) {
    String type = plugin.getClass().getName();
    String name = requireNonNull(plugin.name(), () -> type + ".name() returned null");
    Checks.notBlank(name, type + ".name()");
    Plugin first = plugins.putIfAbsent(name, new Plugin(name, plugin));
    if (first != null) {
      throw new GameLoopException(
          String.format(
              "Two plugins are named \"%s\": %s and %s. Remove or rename one.",
              name, first.hooks().getClass().getName(), type));
    }
  }

  /**
   * Sorts the plugins: of those whose dependencies are installed, the next is the first added.
   *
   * @param installedElsewhere the names of plugins that count as installed already
   * @throws GameLoopException for missing dependencies or a cycle
   */
  List<Plugin> inInstallOrder(Predicate<String> installedElsewhere) {
    Map<String, Node> nodes = link(installedElsewhere);
    Queue<Node> ready = new PriorityQueue<>((a, b) -> Integer.compare(a.index, b.index));
    nodes.values().stream().filter(node -> node.waitsFor.isEmpty()).forEach(ready::add);
    List<Plugin> sorted = new ArrayList<>();
    while (!ready.isEmpty()) {
      Node node = ready.remove();
      sorted.add(node.plugin);
      nodes.remove(node.plugin.name());
      for (Node dependent : node.dependents) {
        if (dependent.waitsFor.remove(node) && dependent.waitsFor.isEmpty()) {
          ready.add(dependent);
        }
      }
    }
    if (!nodes.isEmpty()) {
      throw cycleFrom(nodes.values().iterator().next());
    }
    return sorted;
  }

  private Map<String, Node> link(Predicate<String> installedElsewhere) {
    Map<String, Node> nodes = new LinkedHashMap<>();
    plugins.forEach((name, plugin) -> nodes.put(name, new Node(plugin, nodes.size())));
    Map<String, Set<String>> missing = new LinkedHashMap<>();
    for (Node node : nodes.values()) {
      IGamePlugin hooks = node.plugin.hooks();
      List<String> required = read(node.plugin, "dependencies", hooks::dependencies);
      Set<String> names = new LinkedHashSet<>(required);
      names.addAll(read(node.plugin, "optionalDependencies", hooks::optionalDependencies));
      for (String name : names) {
        Node dependency = nodes.get(name);
        if (dependency != null) {
          node.waitsFor.add(dependency);
          dependency.dependents.add(node);
        } else if (required.contains(name) && !installedElsewhere.test(name)) {
          missing.computeIfAbsent(name, key -> new LinkedHashSet<>()).add(node.plugin.toString());
        }
      }
    }
    if (!missing.isEmpty()) {
      throw new GameLoopException(
          missing.entrySet().stream()
              .map(e -> "\"" + e.getKey() + "\", needed by " + String.join(" and ", e.getValue()))
              .collect(joining("; ", "Missing plugins: ", ". Add them before the start.")));
    }
    return nodes;
  }

  private static List<String> read(Plugin plugin, String method, Supplier<List<String>> names) {
    try {
      return List.copyOf(names.get());
    } catch (RuntimeException failure) {
      throw plugin.failedIn(method, failure);
    }
  }

  /** Every unsorted plugin waits for another, so following them must come round. */
  private static GameLoopException cycleFrom(Node unsorted) {
    Set<Node> path = new LinkedHashSet<>();
    Node node = unsorted;
    while (path.add(node)) {
      node = node.waitsFor.iterator().next();
    }
    Node repeated = node;
    List<Node> steps = new ArrayList<>(path);
    String cycle =
        steps.subList(steps.indexOf(repeated), steps.size()).stream()
            .map(step -> step.plugin.name())
            .collect(joining(" -> "));
    return new GameLoopException(
        String.format(
            "Plugins depend on one another in a cycle: %s -> %s. Remove one of these dependencies.",
            cycle, repeated.plugin.name()));
  }

  private static final class Node {
    final Plugin plugin;
    final int index;
    final Set<Node> waitsFor = new LinkedHashSet<>();
    final List<Node> dependents = new ArrayList<>();

    Node(Plugin plugin, int index) {
      this.plugin = plugin;
      this.index = index;
    }
  }
}
