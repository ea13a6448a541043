package io.gameloop.benchmarks.frames;

import java.util.SplittableRandom;

/** Real work for a system: balls that fall and bounce. */
public final class Particles {
  private final float[] heights;
  private final float[] speeds;

  public Particles(int seed, int count) {
    SplittableRandom random = new SplittableRandom(seed);
    heights = new float[count];
    speeds = new float[count];
    for (int i = 0; i < count; i++) {
      heights[i] = random.nextFloat(10);
    }
  }

  /** Returns how many bounced. */
  public int step(float delta) {
    int bounces = 0;
    for (int i = 0; i < heights.length; i++) {
      speeds[i] -= 9.81f * delta;
      heights[i] += speeds[i] * delta;
      if (heights[i] < 0) {
        heights[i] = 0;
        speeds[i] = 8 + (i & 7);
        bounces++;
      }
    }
    return bounces;
  }
}
