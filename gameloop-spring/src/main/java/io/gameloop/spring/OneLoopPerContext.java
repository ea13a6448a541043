package io.gameloop.spring;

import io.gameloop.GameLoopException;
import io.gameloop.runtime.GameLoop;
import java.util.Arrays;
import org.springframework.beans.factory.BeanFactoryUtils;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;

/** Sees to it, before any bean is built, that injecting a loop can mean only one. */
final class OneLoopPerContext implements BeanFactoryPostProcessor {
  @Override
  public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
    if (beans.containsLocalBean(BeanNames.SCOPE) && beans.containsLocalBean(BeanNames.SCENES)) {
      throw new GameLoopException(
          "This context imports both GameLoopConfiguration and GameScopeConfiguration, but it can"
              + " only own a loop or join its parent's. Import one, and check that a level's"
              + " @ComponentScan does not reach the game's own configuration.");
    }
    String[] loops = beans.getBeanNamesForType(GameLoop.class, true, false);
    if (loops.length > 1) {
      throw new GameLoopException(
          "This context has the GameLoop beans "
              + Arrays.toString(loops)
              + ", but a context runs one loop. Declare a GameLoopConfig bean instead of a loop,"
              + " or give each loop a child context.");
    }
    if (loops.length == 1 && beans.getParentBeanFactory() instanceof ListableBeanFactory parent) {
      hideLoopsOf(parent, beans, loops[0]);
    }
  }

  private static void hideLoopsOf(
      ListableBeanFactory parent, ConfigurableListableBeanFactory child, String childLoop) {
    for (String name :
        BeanFactoryUtils.beanNamesForTypeIncludingAncestors(parent, GameLoop.class)) {
      if (!child.containsLocalBean(name)) {
        child.registerAlias(childLoop, name);
      }
    }
  }
}
