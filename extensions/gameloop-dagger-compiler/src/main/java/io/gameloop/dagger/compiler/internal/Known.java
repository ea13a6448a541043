package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.ClassName;

/** The types that the processor looks for, by name, so that it needs none on its own path. */
final class Known {
  static final ClassName GAME_SYSTEM = ClassName.get("io.gameloop", "GameSystem");
  static final ClassName ELEMENT = ClassName.get("io.gameloop", "IGameElement");
  static final ClassName PLUGIN = ClassName.get("io.gameloop.engine", "IGamePlugin");

  static final ClassName BINDS = ClassName.get("dagger", "Binds");
  static final ClassName COMPONENT = ClassName.get("dagger", "Component");
  static final ClassName MODULE = ClassName.get("dagger", "Module");
  static final ClassName PROVIDES = ClassName.get("dagger", "Provides");
  static final ClassName REUSABLE = ClassName.get("dagger", "Reusable");
  static final ClassName SUBCOMPONENT = ClassName.get("dagger", "Subcomponent");
  static final ClassName INTO_MAP = ClassName.get("dagger.multibindings", "IntoMap");
  static final ClassName INTO_SET = ClassName.get("dagger.multibindings", "IntoSet");
  static final ClassName ELEMENTS_INTO_SET =
      ClassName.get("dagger.multibindings", "ElementsIntoSet");

  static final ClassName LEVEL_SCOPED = integration("LevelScoped");
  static final ClassName PROVIDED_SYSTEM = integration("ProvidedSystem");

  static final ClassName INSTALL_IN = ClassName.get("dagger.hilt", "InstallIn");
  static final ClassName HILT_COMPONENT =
      ClassName.get("dagger.hilt.internal", "GeneratedComponent");
  static final ClassName DISABLE_INSTALL_IN_CHECK =
      ClassName.get("dagger.hilt.migration", "DisableInstallInCheck");

  private Known() {}

  static ClassName integration(String simpleName) {
    return ClassName.get("io.gameloop.dagger", simpleName);
  }
}
