package io.gameloop.spring;

import io.gameloop.GameSystem;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotatedElementUtils;

/**
 * A bean that concerns the game.
 *
 * @param type the class behind any proxies
 * @param layers a singleton, followed by each target behind it; empty for any other scope
 */
record GameBean(
    String name,
    Class<?> type,
    @Nullable Method factoryMethod,
    @Nullable GameSystem annotation,
    Kind kind,
    List<Object> layers) {

  enum Kind {
    SINGLETON,
    OTHER_SCOPE,
    NEW_FROM_FACTORY_BEAN,
    SCOPED_PROXY
  }

  Object instance() {
    return layers.get(0);
  }

  Object target() {
    return layers.get(layers.size() - 1);
  }

  /** The factory method's annotation, else the class's or a superclass's. */
  static @Nullable GameSystem annotationOf(@Nullable Method factoryMethod, Class<?> type) {
    GameSystem annotation = factoryMethod == null ? null : declaredOn(factoryMethod);
    for (Class<?> c = type; annotation == null && c != null; c = c.getSuperclass()) {
      annotation = declaredOn(c);
    }
    return annotation;
  }

  // Spring's search for composed annotations is slow, and this runs for every bean of a context.
  private static @Nullable GameSystem declaredOn(AnnotatedElement element) {
    GameSystem direct = element.getDeclaredAnnotation(GameSystem.class);
    if (direct != null) {
      return direct;
    }
    for (Annotation other : element.getDeclaredAnnotations()) {
      String name = other.annotationType().getName();
      if (!name.startsWith("org.springframework.") && !name.startsWith("jakarta.")) {
        return AnnotatedElementUtils.getMergedAnnotation(element, GameSystem.class);
      }
    }
    return null;
  }
}
