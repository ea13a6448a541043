package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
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
import javax.lang.model.element.Modifier;

/**
 * Writes a module for each scope. Systems may be package-private, so their bindings go into a part
 * in their own package, and the module includes the parts.
 */
final class ModuleWriter {
  private final Compilation compilation;
  private final ModuleFiles files;
  private final Sources sources;
  private final ModuleNames moduleNames;

  ModuleWriter(
      Compilation compilation, ModuleFiles files, Sources sources, ModuleNames moduleNames) {
    this.compilation = compilation;
    this.files = files;
    this.sources = sources;
    this.moduleNames = moduleNames;
  }

  void write(List<Member> members) {
    Map<String, List<Member>> modules =
        new TreeMap<>(group(members, member -> moduleNames.of(member.scope())));
    Map<String, List<ClassSymbol>> users = new HashMap<>();
    for (GameComponent component : sources.components()) {
      for (ClassSymbol scope : component.scopes()) {
        String name = moduleNames.of(scope);
        modules.putIfAbsent(name, List.of());
        users.computeIfAbsent(name, k -> new ArrayList<>()).add(component.type());
      }
    }
    modules.forEach(
        (name, systems) -> writeModule(name, systems, users.getOrDefault(name, List.of())));
  }

  /** Beside each component that has the scope, so that it is used without an import. */
  private void writeModule(String name, List<Member> members, List<ClassSymbol> components) {
    Map<String, List<Member>> parts = group(members, member -> member.system().packageName());
    AnnotationSpec.Builder module = AnnotationSpec.builder(Known.MODULE);
    parts.forEach(
        (packageName, part) -> {
          ClassName partName = moduleNames.partOf(part.get(0));
          writePart(partName, part);
          module.addMember("includes", "$T.class", partName);
        });

    Set<String> packages = new TreeSet<>();
    components.forEach(component -> packages.add(component.name().packageName()));
    if (packages.isEmpty()) {
      packages.add(outermost(parts.keySet()));
    }
    for (String packageName : packages) {
      ClassName moduleName = ClassName.get(packageName, name);
      // A test's component keeps the module of the main compilation.
      if (!members.isEmpty() || compilation.find(moduleName).isEmpty()) {
        TypeSpec.Builder type = declare(moduleName, module.build());
        files.save(
            moduleName, type.addJavadoc("Contributes the systems of one scope to the loop.\n"));
      }
    }
  }

  private void writePart(ClassName name, List<Member> members) {
    TypeSpec.Builder part = declare(name, AnnotationSpec.builder(Known.MODULE).build());
    NameAllocator names = new NameAllocator();
    for (Member member : members) {
      ClassSymbol system = member.system().type();
      ParameterSpec.Builder parameter = ParameterSpec.builder(system.name(), "system");
      member.qualifier().map(AnnotationCopy::of).ifPresent(parameter::addAnnotation);
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(names.newName("bind" + system.simpleName()))
              .addAnnotation(Known.INTO_SET)
              .returns(Known.ELEMENT)
              .addParameter(parameter.build());
      if (member.system().isOnMethod()) {
        // Dagger keeps no record of the user's method, so a class repeats its annotation.
        ClassName holder = name.nestedClass(names.newName(system.simpleName() + "_Annotation"));
        part.addType(
            TypeSpec.interfaceBuilder(holder)
                .addModifiers(Modifier.PRIVATE)
                .addAnnotation(AnnotationCopy.of(member.system().annotation()))
                .build());
        provides(method)
            .addStatement("return new $T(system, $T.class)", Known.PROVIDED_SYSTEM, holder);
      } else if (sources.isContributedByHand(system)) {
        // Dagger refuses a second @Binds, and the first may be for another component only.
        provides(method).addStatement("return system");
      } else {
        method.addAnnotation(Known.BINDS).addModifiers(Modifier.ABSTRACT);
      }
      member.role().qualifier().ifPresent(method::addAnnotation);
      part.addMethod(method.build());
    }
    files.save(name, part.addJavadoc("The systems of one scope in this package.\n"));
  }

  private static MethodSpec.Builder provides(MethodSpec.Builder method) {
    return method.addAnnotation(Known.PROVIDES).addModifiers(Modifier.STATIC);
  }

  private TypeSpec.Builder declare(ClassName name, AnnotationSpec module) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
            .addAnnotation(module)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    // Hilt refuses a module that neither has @InstallIn nor says that it needs none.
    if (compilation.find(Known.DISABLE_INSTALL_IN_CHECK).isPresent()) {
      type.addAnnotation(Known.DISABLE_INSTALL_IN_CHECK);
    }
    return type;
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
