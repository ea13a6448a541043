package io.gameloop.spring;

import io.gameloop.GameSystem;
import io.gameloop.inject.Discovery;
import io.gameloop.spring.GameBean.Kind;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.SpringProxy;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.scope.ScopedProxyFactoryBean;
import org.springframework.aop.scope.ScopedProxyUtils;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.util.ClassUtils;

/** Finds one context's own systems and plugins in a single pass over its beans. */
final class GameBeans {
  /** What Spring holds for a {@code @Bean} method that returned null. The class is not public. */
  private static final String NULL_BEAN = "org.springframework.beans.factory.support.NullBean";

  private final ConfigurableListableBeanFactory beans;
  private final Map<String, GameBean> found = new LinkedHashMap<>();

  GameBeans(ConfigurableListableBeanFactory beans) {
    this.beans = beans;
  }

  /** Goes by each bean's type as Spring predicts it, and builds no lazy bean that is not wanted. */
  void scan() {
    beans.getBeanNamesIterator().forEachRemaining(this::scan);
  }

  private void scan(String name) {
    RootBeanDefinition definition = definitionOf(name);
    if (definition != null && (definition.isAbstract() || isScopedProxy(definition))) {
      return;
    }
    // Nearly every bean is a plain singleton by now, which spares asking Spring about it.
    Object built = beans.getSingleton(name);
    if (built != null && !(built instanceof FactoryBean)) {
      consider(name, built.getClass(), definition, built);
      return;
    }
    consider(name, beans.getType(name), definition, null);
    if (beans.isFactoryBean(name)) {
      String factory = BeanFactory.FACTORY_BEAN_PREFIX + name;
      consider(factory, beans.getType(factory), null, null);
    }
  }

  /** Takes up a singleton that was seen to be an element or plugin, whatever its declared type. */
  void inspect(String name) {
    if (!found.containsKey(name)
        && isLocalSingleton(name)
        && !ScopedProxyUtils.isScopedTarget(name)) {
      RootBeanDefinition definition = definitionOf(name);
      if (definition == null || !isScopedProxy(definition)) {
        Object built = beans.getBean(name);
        consider(name, built.getClass(), definition, built);
      }
    }
  }

  /** Whether a bean that is being built should have been found. */
  boolean missed(String name, Object bean) {
    return !found.containsKey(name)
        && isLocalSingleton(name)
        && Discovery.wants(
            bean.getClass(),
            GameBean.annotationOf(factoryMethodOf(definitionOf(name)), bean.getClass()));
  }

  Collection<GameBean> all() {
    return found.values();
  }

  Set<String> channels() {
    return all().stream()
        .map(GameBean::annotation)
        .filter(Objects::nonNull)
        .map(GameSystem::channel)
        .collect(Collectors.toSet());
  }

  private void consider(
      String name,
      @Nullable Class<?> predicted,
      @Nullable RootBeanDefinition definition,
      @Nullable Object built) {
    Class<?> type = userClass(predicted != null ? predicted : Object.class, definition);
    Method method = factoryMethodOf(definition);
    GameSystem annotation = GameBean.annotationOf(method, type);
    boolean wanted =
        (annotation != null && annotation.autoRegister()) || Discovery.wants(type, annotation);
    // A proxy may hide an element, and an element that is left alone may be another bean's target.
    boolean ofInterest =
        annotation != null || (predicted != null && SpringProxy.class.isAssignableFrom(predicted));
    if (!wanted && !(ofInterest && beans.containsSingleton(name))) {
      return;
    }
    if (built == null && !beans.isSingleton(name)) {
      found.put(name, new GameBean(name, type, method, annotation, scopeOf(name), List.of()));
      return;
    }
    Object instance = built != null ? built : beans.getBean(name);
    if (instance.getClass().getName().equals(NULL_BEAN)) {
      return;
    }
    if (instance.getClass() == type && !(instance instanceof SpringProxy)) {
      found.put(
          name, new GameBean(name, type, method, annotation, Kind.SINGLETON, List.of(instance)));
      return;
    }
    Class<?> real = userClass(AopProxyUtils.ultimateTargetClass(instance), definition);
    GameSystem ofReal = GameBean.annotationOf(method, real);
    List<Object> layers = Proxies.layersOf(instance, beans);
    found.put(name, new GameBean(name, real, method, ofReal, Kind.SINGLETON, layers));
  }

  private Kind scopeOf(String name) {
    if (ScopedProxyUtils.isScopedTarget(name)) {
      return Kind.SCOPED_PROXY;
    }
    return beans.containsSingleton(name) ? Kind.NEW_FROM_FACTORY_BEAN : Kind.OTHER_SCOPE;
  }

  private boolean isLocalSingleton(String name) {
    return beans.containsLocalBean(name) && beans.isSingleton(name);
  }

  private @Nullable RootBeanDefinition definitionOf(String name) {
    return beans.containsBeanDefinition(name)
            && beans.getMergedBeanDefinition(name) instanceof RootBeanDefinition definition
        ? definition
        : null;
  }

  private static @Nullable Method factoryMethodOf(@Nullable RootBeanDefinition definition) {
    return definition == null ? null : definition.getResolvedFactoryMethod();
  }

  /** Such a bean is judged by its target, which has a definition of its own. */
  private static boolean isScopedProxy(RootBeanDefinition definition) {
    return ScopedProxyFactoryBean.class.getName().equals(definition.getBeanClassName());
  }

  /** A JDK proxy that Spring did not make tells nothing of its target, but the definition does. */
  private static Class<?> userClass(Class<?> type, @Nullable RootBeanDefinition definition) {
    // On Java 17, Proxy.isProxyClass is a slow search whatever the class.
    boolean isProxy = type.getSuperclass() == Proxy.class;
    Class<?> defined = definition != null && isProxy ? definition.getTargetType() : null;
    return ClassUtils.getUserClass(
        defined != null && !FactoryBean.class.isAssignableFrom(defined) ? defined : type);
  }
}
