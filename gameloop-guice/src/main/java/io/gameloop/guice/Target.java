package io.gameloop.guice;

import static java.util.Objects.requireNonNull;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Scope;
import com.google.inject.Scopes;
import com.google.inject.spi.ConstructorBinding;
import com.google.inject.spi.DefaultBindingScopingVisitor;
import com.google.inject.spi.DefaultBindingTargetVisitor;
import com.google.inject.spi.ExposedBinding;
import com.google.inject.spi.InstanceBinding;
import com.google.inject.spi.LinkedKeyBinding;
import com.google.inject.spi.ProviderInstanceBinding;
import com.google.inject.spi.ProvidesMethodBinding;
import com.google.inject.spi.ProvidesMethodTargetVisitor;
import io.gameloop.GameSystem;
import io.gameloop.inject.Discovery;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a binding yields, as far as Guice tells without building it.
 *
 * @param chain the binding, then each that it links to, exposes or selects as an {@code
 *     OptionalBinder}
 * @param type the most exact class known
 * @param method the provider method at the end of the chain, if there is one
 */
record Target(List<Binding<?>> chain, Class<?> type, @Nullable Method method) {
  private static final DefaultBindingScopingVisitor<Boolean> IS_SINGLETON =
      new DefaultBindingScopingVisitor<>() {
        @Override
        public Boolean visitEagerSingleton() {
          return true;
        }

        @Override
        public Boolean visitScope(Scope scope) {
          return scope.equals(Scopes.SINGLETON);
        }

        @Override
        protected Boolean visitOther() {
          return false;
        }
      };

  static Target of(Injector injector, Binding<?> binding) {
    if (binding instanceof ConstructorBinding<?> plain) {
      // Nearly every binding is one, and a failed test for an interface is slow.
      return new Target(List.of(binding), typeOf(plain), null);
    }
    List<Binding<?>> chain = new ArrayList<>(2);
    Injector holder = injector;
    Binding<?> at = binding;
    while (true) {
      chain.add(at);
      if (at instanceof LinkedKeyBinding<?> link) {
        // Under requireExplicitBindings, getBinding refuses the target of a link.
        at = requireNonNull(holder.getExistingBinding(link.getLinkedKey()));
      } else if (at instanceof ExposedBinding<?> exposed) {
        holder = exposed.getPrivateElements().getInjector();
        at = holder.getBinding(exposed.getKey());
      } else {
        Method method = methodOf(at);
        Binding<?> selected = method == null ? Multibindings.selectedFor(holder, at) : null;
        if (selected == null) {
          return new Target(chain, typeOf(at), method);
        }
        at = selected;
      }
    }
  }

  private static @Nullable Method methodOf(Binding<?> binding) {
    return binding instanceof ProviderInstanceBinding
        ? binding.acceptTargetVisitor(new ProviderMethodFinder())
        : null;
  }

  /** The class behind the subclass that Guice makes for method interception. */
  static Class<?> realClass(Object instance) {
    Class<?> type = instance.getClass();
    return type.getName().contains("$$EnhancerByGuice$$") ? type.getSuperclass() : type;
  }

  Class<?> realClassOf(Object instance) {
    return instance.getClass() == type ? type : realClass(instance);
  }

  Binding<?> binding() {
    return chain.get(0);
  }

  Key<?> key() {
    return binding().getKey();
  }

  Binding<?> end() {
    return chain.get(chain.size() - 1);
  }

  boolean isSingleton() {
    return isSingletonFrom(0);
  }

  /** Whether it only links to a singleton that this parent, or one above it, holds. */
  boolean isSingletonOf(@Nullable Injector parent) {
    for (int i = 1; parent != null && i < chain.size(); i++) {
      Binding<?> link = chain.get(i);
      if (link == parent.getExistingBinding(link.getKey())) {
        return isSingletonFrom(i);
      }
    }
    return false;
  }

  @Nullable GameSystem onMethod() {
    return method == null ? null : method.getAnnotation(GameSystem.class);
  }

  /** Whether it has {@code @GameSystem} with {@code autoRegister} on. */
  boolean isDeclaredSystem() {
    GameSystem system = onMethod() != null ? onMethod() : type.getAnnotation(GameSystem.class);
    return system != null && system.autoRegister();
  }

  /** A declared system counts even if its type is no element: its instance may be one. */
  boolean isWanted() {
    return Discovery.wants(type, onMethod()) || isDeclaredSystem();
  }

  String remedyForScope() {
    return method == null
        ? "Add @Singleton to the class"
        : "Add @Singleton to "
            + method.getDeclaringClass().getSimpleName()
            + "."
            + method.getName()
            + "()";
  }

  /** {@code Scopes.isSingleton} would follow the links with {@code getBinding}. */
  private boolean isSingletonFrom(int first) {
    for (int i = first; i < chain.size(); i++) {
      if (chain.get(i).acceptScopingVisitor(IS_SINGLETON)) {
        return true;
      }
    }
    return false;
  }

  private static Class<?> typeOf(Binding<?> binding) {
    if (binding instanceof ConstructorBinding<?> constructor) {
      return constructor.getConstructor().getDeclaringType().getRawType();
    }
    return binding instanceof InstanceBinding<?> instance
        ? realClass(instance.getInstance())
        : binding.getKey().getTypeLiteral().getRawType();
  }

  /** Used in place of {@code getUserSuppliedProvider}, whose return type differs in Guice 6. */
  private static final class ProviderMethodFinder
      extends DefaultBindingTargetVisitor<Object, Method>
      implements ProvidesMethodTargetVisitor<Object, Method> {
    @Override
    public Method visit(ProvidesMethodBinding<?> provides) {
      return provides.getMethod();
    }
  }
}
