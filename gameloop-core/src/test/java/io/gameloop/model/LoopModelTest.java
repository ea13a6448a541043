package io.gameloop.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Runs random programs against a model of the loop's rules that shares no code with the loop.
 *
 * <p>For a long run, set {@code -Dmodel.programs=15000}. {@code -Dmodel.seed=N} gives other
 * programs.
 */
final class LoopModelTest {
  private static final int LENGTH = 300;

  private static final String PROGRAMS = "model.programs";

  static final class FromSystemProperties implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(
        PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
      context.attributes().setTries(Integer.getInteger(PROGRAMS, 100));
      context.attributes().setSeed(System.getProperty("model.seed", "1"));
      return property.execute();
    }
  }

  private long programs;
  private long operations;
  private long traceEntries;

  @Property
  @AddLifecycleHook(FromSystemProperties.class)
  void programAgreesWithTheModelAndAlwaysLeavesTheSameTrace(@ForAll("programs") List<Op> program) {
    Run run = new Run();
    List<String> trace = run.play(program);
    assertThat(new Run().play(program)).isEqualTo(trace);
    programs++;
    operations += run.performed();
    traceEntries += trace.size();
  }

  @AfterProperty
  void printTheSizeOfALongRun() {
    if (System.getProperty(PROGRAMS) != null) {
      System.out.printf(
          Locale.ROOT,
          "%,d programs, %,d operations performed, %,d trace entries; each program ran twice%n",
          programs,
          operations,
          traceEntries);
    }
  }

  @Provide
  Arbitrary<List<Op>> programs() {
    Arbitrary<Op.Call> calls =
        Arbitraries.frequency(
            Stream.of(Op.Call.values()).map(call -> Tuple.of(call.weight, call)).toList());
    Arbitrary<Integer> dice = Arbitraries.randomValue(Random::nextInt);
    Arbitrary<Op> ops =
        Combinators.combine(calls, Arbitraries.of(Op.Site.class), dice).as(LoopModelTest::op);
    return ops.list().ofMaxSize(LENGTH).withSizeDistribution(RandomDistribution.uniform());
  }

  /** Moves most operations to a site where they have an effect. */
  static Op op(Op.Call call, Op.Site site, int dice) {
    boolean usual = dice % 8 != 0;
    Op.Site best =
        switch (call) {
          case FRAME, DRAIN, SETTLE -> Op.Site.OUTSIDE;
          case BE_SLOW -> Op.Site.LISTENER;
          case FAIL -> site == Op.Site.OUTSIDE ? Op.Site.LISTENER : site;
          default -> site == Op.Site.TASK ? Op.Site.OUTSIDE : site;
        };
    return new Op(usual ? best : site, call, dice);
  }
}
