package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.ClassName;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a component is to the loop. Each role has its own module, scope and multibound sets. */
enum Role {
  GAME("GameLoopModule", null, null),
  ROOM("GameRoomModule", "RoomScoped", "ForRoom"),
  LEVEL("GameScopeModule", "LevelScoped", "ForLevel");

  private final String module;
  private final @Nullable String scope;
  private final @Nullable String qualifier;

  Role(String module, @Nullable String scope, @Nullable String qualifier) {
    this.module = module;
    this.scope = scope;
    this.qualifier = qualifier;
  }

  /** The role that a scope annotation states by itself, with no component in sight. */
  static Optional<Role> ofScope(ClassSymbol scope) {
    return Stream.of(values()).filter(role -> role.isStatedBy(scope)).findFirst();
  }

  /** The role whose sets have this qualifier. Empty for a qualifier of the user's own. */
  static Optional<Role> ofQualifier(Optional<AnnotationSymbol> qualifier) {
    Optional<ClassName> name = qualifier.map(AnnotationSymbol::type).map(ClassSymbol::name);
    return Stream.of(values()).filter(role -> role.qualifier().equals(name)).findFirst();
  }

  static boolean isSingleton(ClassSymbol scope) {
    return scope.name().canonicalName().matches("(jakarta|javax)\\.inject\\.Singleton");
  }

  ClassName module() {
    return Known.integration(module);
  }

  Optional<ClassName> qualifier() {
    return Optional.ofNullable(qualifier).map(Known::integration);
  }

  private boolean isStatedBy(ClassSymbol annotation) {
    if (scope == null) {
      return isSingleton(annotation);
    }
    return Annotations.is(annotation, Known.integration(scope))
        || Annotations.has(annotation, qualifier().orElseThrow());
  }
}
