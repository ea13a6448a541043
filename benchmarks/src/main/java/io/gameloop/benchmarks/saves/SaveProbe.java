package io.gameloop.benchmarks.saves;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.gameloop.IGameSaveable;
import io.gameloop.benchmarks.run.Checks;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import io.gameloop.runtime.GameLoop;
import io.gameloop.save.GameSave;
import io.gameloop.save.GameSaves;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Saves, encodes and restores many small saveables, in turn with what each is compared to. */
public final class SaveProbe implements Probe {
  /** A small state. */
  public record State(int hp, float x, float y, long seed) {}

  /** What a program that used Jackson by hand would store for each. */
  public record Entry(String key, int version, State state) {}

  private static final class Soldier implements IGameSaveable<State> {
    private final String key;
    private int hp;
    private float x;
    private float y;
    private long seed;
    private int restores;

    Soldier(int number, Random random) {
      key = "soldier " + number;
      hp = random.nextInt(100);
      x = 1000 * random.nextFloat();
      y = 1000 * random.nextFloat();
      seed = random.nextLong();
    }

    @Override
    public String getSaveKey() {
      return key;
    }

    @Override
    public Class<State> getSaveType() {
      return State.class;
    }

    @Override
    public State save() {
      return new State(hp, x, y, seed);
    }

    @Override
    public void restore(State state) {
      hp = state.hp();
      x = state.x();
      y = state.y();
      seed = state.seed();
      restores++;
    }
  }

  private final Map<String, Samples> times = new HashMap<>();
  private boolean warm;
  private long lapBegan;

  @Override
  public void measure(String variant, Effort effort, Figures figures) throws IOException {
    int count = effort.size(Integer.parseInt(variant));
    int rounds = 2 * effort.scale(600_000 / Integer.parseInt(variant));
    Random random = new Random(1);
    List<Soldier> soldiers =
        IntStream.range(0, count).mapToObj(i -> new Soldier(i, random)).toList();
    Map<String, Soldier> byKey =
        soldiers.stream().collect(Collectors.toMap(Soldier::getSaveKey, each -> each));
    ObjectMapper jackson = new ObjectMapper();
    try (GameLoop loop = Loops.idle()) {
      soldiers.forEach(loop::add);
      GameSaves saves = GameSaves.of(Loops.start(loop));
      for (int round = 0; round < rounds; round++) {
        warm = round >= rounds / 2;
        lapBegan = System.nanoTime();
        State[] states = new State[count];
        Arrays.setAll(states, i -> soldiers.get(i).save());
        lap("own");
        Entry[] entries = new Entry[count];
        Arrays.setAll(entries, i -> new Entry(soldiers.get(i).key, 1, states[i]));
        byte[] theirs = jackson.writeValueAsBytes(entries);
        lap("jackson encode");
        for (Entry entry : jackson.readValue(theirs, Entry[].class)) {
          requireNonNull(byKey.get(entry.key())).restore(entry.state());
        }
        lap("jackson restore");
        GameSave save = saves.save().join();
        lap("save");
        byte[] ours = save.toBytes();
        lap("encode");
        saves.restore(GameSave.fromBytes(ours)).join();
        lap("restore");
      }
    }
    soldiers.forEach(soldier -> Checks.expect("The restores", soldier.restores, 2L * rounds));
    times.forEach((name, samples) -> figures.put(name, samples.median() / count));
  }

  private void lap(String name) {
    long took = System.nanoTime() - lapBegan;
    if (warm) {
      times.computeIfAbsent(name, key -> new Samples()).add((double) took);
    }
    lapBegan = System.nanoTime();
  }
}
