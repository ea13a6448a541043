package io.gameloop.spring;

import io.gameloop.inject.Discovery;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import org.springframework.aop.support.AopUtils;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** Gives the starter the one right object for each system, or the reason why there is none. */
final class Handover {
  private final Collection<GameBean> beans;
  private final Set<Object> proxied = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Object, GameBean> proxyByTarget = new IdentityHashMap<>();

  Handover(Collection<GameBean> beans) {
    this.beans = beans;
    for (GameBean bean : beans) {
      if (bean.layers().size() > 1
          && Discovery.wants(bean.instance().getClass(), bean.annotation())) {
        proxied.addAll(bean.layers().subList(1, bean.layers().size()));
      }
    }
  }

  void to(Discovery discovery) {
    for (GameBean bean : beans) {
      switch (bean.kind()) {
        case SINGLETON -> singleton(bean, discovery);
        case OTHER_SCOPE -> notSingleton(bean, discovery, "Remove its @Scope");
        case NEW_FROM_FACTORY_BEAN ->
            notSingleton(bean, discovery, "Return true from its FactoryBean's isSingleton()");
        case SCOPED_PROXY ->
            discovery.refuse(
                bean.type(),
                "is behind a scoped proxy, so there is no one instance to call",
                "Remove its @Scope, or add @GameSystem(autoRegister = false)");
      }
    }
  }

  private static void notSingleton(GameBean bean, Discovery discovery, String remedy) {
    discovery.notSingleton(bean.name(), bean.type(), bean.annotation(), remedy);
  }

  private void singleton(GameBean bean, Discovery discovery) {
    if (!proxied.isEmpty() && proxied.contains(bean.instance())) {
      return;
    }
    Object instance = bean.instance();
    warnOfSpringOrder(bean, discovery);
    if (instance.getClass() != bean.type() && Discovery.wants(bean.type(), bean.annotation())) {
      proxy(bean, discovery);
    } else {
      discovery.singleton(bean.name(), instance, bean.type(), bean.annotation());
    }
  }

  private void proxy(GameBean bean, Discovery discovery) {
    Object proxy = bean.instance();
    if (!Discovery.wants(proxy.getClass(), bean.annotation()) && isBean(bean.target())) {
      return; // A facade for other callers, before a system that is a bean in its own right.
    }
    Optional<Class<?>> hidden = Proxies.hiddenInterface(proxy, bean.type());
    Optional<Method> unproxied =
        AopUtils.isCglibProxy(proxy) ? Proxies.finalCallback(bean.type()) : Optional.empty();
    GameBean twin = proxyByTarget.putIfAbsent(bean.target(), bean);
    if (hidden.isPresent()) {
      discovery.refuse(
          bean.type(),
          "is behind a proxy that does not implement " + hidden.get().getSimpleName(),
          "Add that interface to the proxy, or set proxyTargetClass");
    } else if (unproxied.isPresent()) {
      discovery.refuse(
          bean.type(),
          "has a final " + unproxied.get().getName() + " method, which its proxy cannot pass on",
          "Remove final from that method");
    } else if (twin != null && twin.instance() != proxy) {
      discovery.refuse(
          bean.type(),
          "is behind two proxies, '%s' and '%s', so it would be called twice"
              .formatted(twin.name(), bean.name()),
          "Keep one, or put @GameSystem(autoRegister = false) on the other's @Bean method");
    } else if (bean.target() != proxy && bean.type().isInstance(bean.target())) {
      discovery.proxy(bean.name(), proxy, bean.target(), bean.annotation());
    } else {
      discovery.singleton(bean.name(), proxy, bean.type(), bean.annotation());
    }
  }

  private boolean isBean(Object target) {
    return beans.stream().anyMatch(bean -> bean.layers().size() == 1 && bean.instance() == target);
  }

  private static void warnOfSpringOrder(GameBean bean, Discovery discovery) {
    Method method = bean.factoryMethod();
    boolean annotated =
        bean.type().isAnnotationPresent(Order.class)
            || (method != null && method.isAnnotationPresent(Order.class));
    if ((annotated || bean.instance() instanceof Ordered)
        && Discovery.wants(bean.type(), bean.annotation())) {
      discovery.warn(
          String.format(
              "%s %s, which has no effect on the order in which the loop calls it. Use the priority,"
                  + " before or after of @GameSystem.",
              bean.type().getSimpleName(), annotated ? "has @Order" : "implements Ordered"));
    }
  }
}
