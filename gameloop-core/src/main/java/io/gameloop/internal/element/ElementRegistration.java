package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameElement;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameTickRate;
import io.gameloop.Registration;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.monitor.Origin;
import io.gameloop.internal.order.Rules;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.tick.ConditionSpec;
import io.gameloop.internal.tick.ElementSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Gathers how to add one element, from the caller and from {@link GameSystem}. */
public final class ElementRegistration implements Registration {
  private final ElementRegistry registry;
  private final ScopeNode scope;
  private final IGameElement element;
  private final Class<?> type;
  private SystemAnnotation declared;
  private @Nullable String channel;
  private @Nullable Integer priority;
  private Rules rules = Rules.NONE;
  private @Nullable Integer states;
  private @Nullable List<String> subStates;
  private List<BooleanSupplier> tests = List.of();

  public ElementRegistration(
      ElementRegistry registry, ScopeNode scope, IGameElement element, Class<?> type) {
    this.registry = registry;
    this.scope = scope;
    this.element = element;
    this.type = type;
    this.declared = SystemAnnotation.on(type);
  }

  /** Reads this annotation in place of the class's. */
  void declare(GameSystem annotation) {
    declared = SystemAnnotation.by(annotation);
  }

  /** Takes over what an earlier add was given, which shows as a difference from its class's. */
  void keepChoicesOf(ElementSpec earlier) {
    SystemAnnotation byClass = SystemAnnotation.on(earlier.type());
    if (!earlier.channel().equals(byClass.channel())) {
      channel = earlier.channel();
    }
    if (earlier.priority() != byClass.priority()) {
      priority = earlier.priority();
    }
    if (!earlier.rules().equals(byClass.rules())) {
      rules = earlier.rules();
    }
    ConditionSpec conditions = earlier.conditions();
    if (conditions.states() != byClass.conditions().states()) {
      states = conditions.states();
    }
    if (!conditions.subStates().equals(byClass.conditions().subStates())) {
      subStates = conditions.subStates();
    }
    tests = conditions.tests();
  }

  @Override
  public Registration channel(String channel) {
    this.channel = Checks.channel(channel);
    return this;
  }

  @Override
  public Registration gameplay() {
    return channel(GameLoopChannels.GAMEPLAY);
  }

  @Override
  public Registration ui() {
    return channel(GameLoopChannels.UI);
  }

  @Override
  public Registration cutscene() {
    return channel(GameLoopChannels.CUTSCENE);
  }

  @Override
  public Registration priority(int priority) {
    this.priority = priority;
    return this;
  }

  @Override
  public Registration critical() {
    return priority(GameLoopPriority.CRITICAL);
  }

  @Override
  public Registration high() {
    return priority(GameLoopPriority.HIGH);
  }

  @Override
  public Registration normal() {
    return priority(GameLoopPriority.NORMAL);
  }

  @Override
  public Registration low() {
    return priority(GameLoopPriority.LOW);
  }

  @Override
  public Registration before(Class<?> type) {
    rules = new Rules(with(rules.before(), requireNonNull(type, "type")), rules.after());
    return this;
  }

  @Override
  public Registration after(Class<?> type) {
    rules = new Rules(rules.before(), with(rules.after(), requireNonNull(type, "type")));
    return this;
  }

  @Override
  public Registration states(GameState... states) {
    this.states = ConditionSpec.bits(states);
    return this;
  }

  @Override
  public Registration subStates(String... subStates) {
    for (String subState : requireNonNull(subStates, "subStates")) {
      requireNonNull(subState, "subStates");
    }
    this.subStates = List.of(subStates);
    return this;
  }

  @Override
  public Registration when(BooleanSupplier condition) {
    tests = with(tests, Origin.note(condition, "condition"));
    return this;
  }

  private static <T> List<T> with(List<T> items, T item) {
    List<T> more = new ArrayList<>(items);
    more.add(item);
    return more;
  }

  @Override
  public Element add() {
    return registry.add(element, scope, this::spec);
  }

  private ElementSpec spec() {
    boolean asks = ElementTraits.of(element).describesItself;
    return new ElementSpec(
        type,
        channel != null ? channel : declared.channelOr(scope.channel(), type),
        priority != null ? priority : declared.priority(),
        rules.over(declared.rules()),
        conditions(),
        asks && element instanceof IGameTickRate rate ? intervalOf(rate) : 0,
        asks && element instanceof IGameCommandHandler<?> handler ? commandTypeOf(handler) : null,
        asks && element instanceof IGameSaveable<?> saveable ? savingOf(saveable) : null);
  }

  private ConditionSpec conditions() {
    ConditionSpec byClass = declared.conditions();
    return states == null && subStates == null && tests.isEmpty()
        ? byClass
        : new ConditionSpec(
            states != null ? states : byClass.states(),
            subStates != null ? subStates : byClass.subStates(),
            tests);
  }

  private long intervalOf(IGameTickRate rate) {
    return Nanos.of(Checks.positive(rate.getTickInterval(), type.getName() + ".getTickInterval()"));
  }

  private Class<?> commandTypeOf(IGameCommandHandler<?> handler) {
    return requireNonNull(handler.getCommandType(), type.getName() + ".getCommandType()");
  }

  private ElementSpec.Saving savingOf(IGameSaveable<?> saveable) {
    String key = saveable.getSaveKey();
    Class<?> stateType = saveable.getSaveType();
    int version = saveable.getSaveVersion();
    if (key == null || Checks.isBlank(key) || stateType == null || version < 1) {
      Checks.notBlank(key, type.getName() + ".getSaveKey()");
      requireNonNull(stateType, type.getName() + ".getSaveType()");
      throw new IllegalArgumentException(
          type.getName() + ".getSaveVersion() must be at least 1: " + version);
    }
    return new ElementSpec.Saving(key, stateType, version);
  }
}
