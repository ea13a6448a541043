package io.gameloop.spring;

import io.gameloop.IGameElement;
import io.gameloop.engine.IGamePlugin;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.target.AbstractBeanFactoryBasedTargetSource;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.util.ClassUtils;

/** Looks behind Spring's proxies. */
final class Proxies {
  private Proxies() {}

  /** The bean, followed by each single target behind it. */
  static List<Object> layersOf(Object bean, BeanFactory beans) {
    List<Object> layers = new ArrayList<>(1);
    for (Object layer = bean; layer != null; layer = targetOf(layer, beans)) {
      layers.add(layer);
    }
    return layers;
  }

  private static @Nullable Object targetOf(Object proxy, BeanFactory beans) {
    if (proxy instanceof Advised advised
        && proxy instanceof IGameElement
        && advised.getTargetSource() instanceof AbstractBeanFactoryBasedTargetSource source
        && beans.containsBean(source.getTargetBeanName())
        && beans.isSingleton(source.getTargetBeanName())) {
      return beans.getBean(source.getTargetBeanName());
    }
    return AopProxyUtils.getSingletonTarget(proxy);
  }

  /** An interface by which the loop would call the target, but which its proxy lacks. */
  static Optional<Class<?>> hiddenInterface(Object proxy, Class<?> target) {
    return calledInterfaces(target).stream().filter(type -> !type.isInstance(proxy)).findFirst();
  }

  /**
   * A callback that a subclass cannot pass on, so that it would run on the proxy's empty fields.
   */
  static Optional<Method> finalCallback(Class<?> target) {
    return calledInterfaces(target).stream()
        .flatMap(type -> List.of(type.getMethods()).stream())
        .map(callback -> ClassUtils.getMostSpecificMethod(callback, target))
        .filter(method -> Modifier.isFinal(method.getModifiers()))
        .findFirst();
  }

  private static List<Class<?>> calledInterfaces(Class<?> target) {
    List<Class<?>> called = new ArrayList<>();
    List<Class<?>> pending = new ArrayList<>(ClassUtils.getAllInterfacesForClassAsSet(target));
    while (!pending.isEmpty()) {
      Class<?> type = pending.remove(0);
      if (type == IGamePlugin.class
          || (type.getPackage() == IGameElement.class.getPackage()
              && IGameElement.class.isAssignableFrom(type))) {
        called.add(type);
      }
      pending.addAll(List.of(type.getInterfaces()));
    }
    return called;
  }
}
