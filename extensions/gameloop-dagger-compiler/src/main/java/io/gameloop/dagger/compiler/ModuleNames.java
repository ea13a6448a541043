package io.gameloop.dagger.compiler;

import java.util.Set;
import javax.lang.model.element.TypeElement;

/** The names of the modules that one compilation generates. */
record ModuleNames(String prefix, String root) {
  /** The root's is {@code Systems}, unless a class of the user's has that name. */
  static ModuleNames avoiding(Set<String> qualifiedNames, String prefix) {
    String usual = prefix + "Systems";
    boolean taken = qualifiedNames.stream().anyMatch(name -> ("." + name).endsWith("." + usual));
    return new ModuleNames(prefix, taken ? prefix + "GameSystems" : usual);
  }

  /** The root's for {@code @Singleton}, {@code CaveSystems} for {@code @CaveScoped}. */
  String of(TypeElement scope) {
    return Role.isSingleton(scope)
        ? root
        : prefix + scope.getSimpleName().toString().replaceFirst("(?<=.)Scoped?$", "") + "Systems";
  }
}
