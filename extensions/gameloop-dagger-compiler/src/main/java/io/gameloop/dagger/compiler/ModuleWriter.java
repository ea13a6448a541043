package io.gameloop.dagger.compiler;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/**
 * Writes a module for each scope. Systems may be package-private, so their bindings go into a part
 * in their own package, and the module includes the parts.
 */
final class ModuleWriter {
  private static final String PART = "_Bindings";

  private final ProcessingEnvironment environment;
  private final Sources sources;
  private final ModuleNames moduleNames;

  ModuleWriter(ProcessingEnvironment environment, Sources sources, ModuleNames moduleNames) {
    this.sources = sources;
    this.environment = environment;
    this.moduleNames = moduleNames;
  }

  static boolean wrote(TypeElement module) {
    return module.getSimpleName().toString().endsWith("Systems" + PART);
  }

  void write(List<Member> members) {
    Map<String, List<Member>> modules =
        new TreeMap<>(group(members, member -> moduleNames.of(member.scope())));
    Map<String, List<TypeElement>> users = new HashMap<>();
    for (GameComponent component : sources.components()) {
      for (TypeElement scope : component.scopes()) {
        String name = moduleNames.of(scope);
        modules.putIfAbsent(name, List.of());
        users.computeIfAbsent(name, k -> new ArrayList<>()).add(component.type());
      }
    }
    modules.forEach(
        (name, systems) -> writeModule(name, systems, users.getOrDefault(name, List.of())));
  }

  /** Beside each component that has the scope, so that it is used without an import. */
  private void writeModule(String name, List<Member> members, List<TypeElement> components) {
    Map<String, List<Member>> parts = group(members, member -> packageOf(member.system().type()));
    AnnotationSpec.Builder module = AnnotationSpec.builder(Known.MODULE);
    parts.forEach(
        (packageName, part) -> {
          ClassName partName = ClassName.get(packageName, name + PART);
          writePart(partName, part);
          module.addMember("includes", "$T.class", partName);
        });

    Set<String> packages = new TreeSet<>();
    components.forEach(component -> packages.add(packageOf(component)));
    if (packages.isEmpty()) {
      packages.add(outermost(parts.keySet()));
    }
    for (String packageName : packages) {
      ClassName moduleName = ClassName.get(packageName, name);
      // A test's component keeps the module of the main compilation.
      if (!members.isEmpty() || !exists(moduleName.canonicalName())) {
        TypeSpec.Builder type = declare(moduleName, module.build(), members);
        components.forEach(type::addOriginatingElement);
        save(moduleName, type.addJavadoc("Contributes the systems of one scope to the loop.\n"));
      }
    }
  }

  private void writePart(ClassName name, List<Member> members) {
    TypeSpec.Builder type = declare(name, AnnotationSpec.builder(Known.MODULE).build(), members);
    NameAllocator methodNames = new NameAllocator();
    for (Member member : members) {
      TypeElement system = member.system().type();
      ParameterSpec.Builder parameter = ParameterSpec.builder(ClassName.get(system), "system");
      member.qualifier().map(AnnotationSpec::get).ifPresent(parameter::addAnnotation);
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(methodNames.newName("bind" + system.getSimpleName()))
              .addAnnotation(Known.INTO_SET)
              .returns(Known.ELEMENT)
              .addParameter(parameter.build());
      if (sources.isContributedByHand(system)) {
        // Dagger refuses a second @Binds, and the first may be for another component only.
        method
            .addAnnotation(Known.PROVIDES)
            .addModifiers(Modifier.STATIC)
            .addStatement("return system");
      } else {
        method.addAnnotation(Known.BINDS).addModifiers(Modifier.ABSTRACT);
      }
      member.role().qualifier().ifPresent(method::addAnnotation);
      type.addMethod(method.build());
    }
    save(name, type.addJavadoc("The systems of one scope in this package.\n"));
  }

  private TypeSpec.Builder declare(ClassName name, AnnotationSpec module, List<Member> members) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
            .addAnnotation(module)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    members.forEach(member -> type.addOriginatingElement(member.system().type()));
    return type;
  }

  private void save(ClassName name, TypeSpec.Builder type) {
    try {
      JavaFile.builder(name.packageName(), type.build())
          .addFileComment("Generated by gameloop-dagger-compiler. Do not edit.")
          .build()
          .writeTo(environment.getFiler());
    } catch (IOException e) {
      environment
          .getMessager()
          .printMessage(
              Diagnostic.Kind.ERROR,
              "Cannot write %s: %s. If the name is taken, rename that class or set -A%s."
                  .formatted(name, e.getMessage(), GameSystemProcessor.PREFIX_OPTION));
    }
  }

  private boolean exists(String className) {
    return environment.getElementUtils().getTypeElement(className) != null;
  }

  private String packageOf(TypeElement type) {
    return environment.getElementUtils().getPackageOf(type).getQualifiedName().toString();
  }

  private static String outermost(Set<String> packages) {
    return Collections.min(
        packages, Comparator.comparingLong(name -> name.chars().filter(c -> c == '.').count()));
  }

  private static Map<String, List<Member>> group(
      List<Member> members, Function<Member, String> key) {
    return members.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
  }
}
