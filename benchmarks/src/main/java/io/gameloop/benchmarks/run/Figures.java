package io.gameloop.benchmarks.run;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.TreeMap;

/** The named results of a measurement. */
public final class Figures {
  private static final String PREFIX = "figure\t";

  private final Map<String, Double> values = new TreeMap<>();

  public void put(String name, double value) {
    values.put(name, value);
  }

  public double get(String name) {
    Double value = values.get(name);
    if (value == null) {
      throw new IllegalStateException("No figure '" + name + "' among " + values.keySet());
    }
    return value;
  }

  String encode() {
    return values.entrySet().stream()
        .map(figure -> PREFIX + figure.getKey() + "\t" + figure.getValue() + "\n")
        .collect(joining());
  }

  static Figures decode(String output) {
    Figures figures = new Figures();
    output
        .lines()
        .filter(line -> line.startsWith(PREFIX))
        .map(line -> line.split("\t", -1))
        .forEach(fields -> figures.put(fields[1], Double.parseDouble(fields[2])));
    return figures;
  }
}
