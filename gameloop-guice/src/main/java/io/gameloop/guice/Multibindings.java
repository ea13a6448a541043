package io.gameloop.guice;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.multibindings.MapBinderBinding;
import com.google.inject.multibindings.MultibinderBinding;
import com.google.inject.multibindings.MultibindingsTargetVisitor;
import com.google.inject.multibindings.OptionalBinderBinding;
import com.google.inject.name.Named;
import com.google.inject.spi.DefaultBindingTargetVisitor;
import com.google.inject.spi.ProviderInstanceBinding;
import com.google.inject.util.Types;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names bindings, with what map binders and optional binders say of their entries. */
final class Multibindings extends DefaultBindingTargetVisitor<Object, Boolean>
    implements MultibindingsTargetVisitor<Object, Boolean> {
  private final Map<Key<?>, String> mapKeys = new HashMap<>();
  private final Set<Key<?>> overridden = new HashSet<>();
  private final Map<Key<?>, Binding<?>> selected = new HashMap<>();

  /** A multibinder's own qualifier does not count: it only numbers entries in order of binding. */
  static boolean isQualified(Key<?> key) {
    Class<?> qualifier = key.getAnnotationType();
    return qualifier != null && !qualifier.getPackageName().equals("com.google.inject.internal");
  }

  /**
   * Returns the default or actual binding that an {@code OptionalBinder} delegates to, or null if
   * the given binding is not that of such a binder. Guice shows this link as an unscoped provider.
   */
  static @Nullable Binding<?> selectedFor(Injector injector, Binding<?> binding) {
    if (!(binding instanceof ProviderInstanceBinding)) {
      return null;
    }
    Key<?> key = binding.getKey();
    Key<?> optionalKey =
        key.ofType(Types.newParameterizedType(Optional.class, key.getTypeLiteral().getType()));
    if (!(injector.getExistingBinding(optionalKey)
        instanceof ProviderInstanceBinding<?> optional)) {
      return null;
    }
    // A visitor works on Guice 6 and 7, while getUserSuppliedProvider's return type differs.
    Multibindings found = new Multibindings();
    found.inspect(optional);
    return found.selected.values().stream().findAny().orElse(null);
  }

  private static @Nullable Binding<?> selectedBy(OptionalBinderBinding<?> optional) {
    Binding<?> actual = optional.getActualBinding();
    Binding<?> selected = actual != null ? actual : optional.getDefaultBinding();
    // Without setDefault or setBinding, the actual binding is the application's ordinary one.
    return selected != null && isInternal(selected.getKey()) ? selected : null;
  }

  private static boolean isInternal(Key<?> key) {
    return key.getAnnotationType() != null && !isQualified(key);
  }

  void inspect(Binding<?> binding) {
    if (binding instanceof ProviderInstanceBinding) {
      binding.acceptTargetVisitor(this);
    }
  }

  boolean isOverridden(Key<?> key) {
    return overridden.contains(key);
  }

  /** Returns whether this is the internal key that an {@code OptionalBinder} delegates to. */
  boolean isSelected(Key<?> key) {
    return selected.containsKey(key);
  }

  boolean isMapEntry(Key<?> key) {
    return mapKeys.containsKey(key);
  }

  /** The name that breaks a tie between two instances of one class. */
  String nameOf(Target target) {
    Key<?> key = target.key();
    if (isQualified(key)) {
      return key.getAnnotation() instanceof Named named
          ? named.value()
          : String.valueOf(key.hasAttributes() ? key.getAnnotation() : key.getAnnotationType());
    }
    String mapKey = mapKeys.get(key);
    if (mapKey != null) {
      return mapKey;
    }
    Method method = target.method();
    return method != null ? method.getName() : key.getTypeLiteral().getRawType().getName();
  }

  @Override
  public Boolean visit(MultibinderBinding<?> set) {
    return true;
  }

  @Override
  public Boolean visit(MapBinderBinding<?> map) {
    for (Map.Entry<?, Binding<?>> entry : map.getEntries()) {
      mapKeys.put(entry.getValue().getKey(), String.valueOf(entry.getKey()));
    }
    return true;
  }

  @Override
  public Boolean visit(OptionalBinderBinding<?> optional) {
    Binding<?> fallback = optional.getDefaultBinding();
    Binding<?> actual = optional.getActualBinding();
    if (fallback != null && actual != null && !fallback.getKey().equals(actual.getKey())) {
      overridden.add(fallback.getKey());
    }
    Binding<?> winner = selectedBy(optional);
    if (winner != null) {
      selected.put(winner.getKey(), winner);
    }
    return true;
  }
}
