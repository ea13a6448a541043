package dagger.hilt.internal.componenttreedeps;

public @interface ComponentTreeDeps {
  Class<?>[] rootDeps() default {};

  Class<?>[] defineComponentDeps() default {};

  Class<?>[] aliasOfDeps() default {};

  Class<?>[] aggregatedDeps() default {};

  Class<?>[] uninstallModulesDeps() default {};

  Class<?>[] earlyEntryPointDeps() default {};
}
