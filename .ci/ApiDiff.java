import static java.util.stream.Collectors.joining;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.ToolProvider;

/**
 * Lists a public API as text, and compares two such listings. See {@code .ci/api-diff}.
 *
 * <p>A listing has a line for each type, followed by an indented line for each of its supertypes
 * and members. A line begins with the modifiers that limit what a program may do with it. An API
 * breaks when a line is lost or gains such a modifier, or when a type that programs may implement
 * gains an abstract member.
 */
final class ApiDiff {
  /** Marks a type that programs cannot implement, or are told by its Javadoc not to. */
  private static final String DO_NOT_IMPLEMENT = "do-not-implement";

  private static final List<String> LIMITS =
      List.of(DO_NOT_IMPLEMENT, "protected", "abstract", "sealed", "final");

  public static void main(String[] args) throws IOException {
    List<Path> paths = Arrays.stream(args).skip(1).map(Path::of).toList();
    switch (args[0]) {
      case "list" -> new Lister(paths).print();
      case "compare" -> System.exit(compare(read(paths.get(0)), read(paths.get(1))) ? 0 : 1);
      default -> throw new IllegalArgumentException("Use list MODULE... or compare OLD NEW");
    }
  }

  /** One line of a listing, with the lines that are indented under it by their signatures. */
  private record Declaration(Set<String> limits, Map<String, Declaration> members) {}

  private static Map<String, Declaration> read(Path listing) throws IOException {
    Map<String, Declaration> types = new TreeMap<>();
    Map<String, Declaration> members = new TreeMap<>();
    for (String line : Files.readAllLines(listing)) {
      List<String> words = new ArrayList<>(List.of(line.strip().split(" ")));
      Declaration declaration = new Declaration(new TreeSet<>(), new TreeMap<>());
      while (LIMITS.contains(words.get(0))) {
        declaration.limits().add(words.remove(0));
      }
      if (line.startsWith(" ")) {
        members.put(String.join(" ", words), declaration);
      } else {
        types.put(String.join(" ", words), declaration);
        members = declaration.members();
      }
    }
    if (types.isEmpty()) {
      throw new IllegalArgumentException(listing + " lists no API");
    }
    return types;
  }

  /** Prints the differences, and returns whether none of them is a break. */
  private static boolean compare(Map<String, Declaration> old, Map<String, Declaration> current) {
    List<String> changes = new ArrayList<>();
    compare("", old, current, false, changes);
    changes.forEach(System.out::println);
    return changes.stream().noneMatch(change -> change.startsWith("BREAK"));
  }

  private static void compare(
      String owner,
      Map<String, Declaration> old,
      Map<String, Declaration> current,
      boolean implementable,
      List<String> changes) {
    old.forEach(
        (signature, before) -> {
          Declaration after = current.get(signature);
          if (after == null) {
            changes.add("BREAK " + owner + signature + " is gone");
            return;
          }
          for (String limit : after.limits()) {
            if (!before.limits().contains(limit)) {
              changes.add("BREAK " + owner + signature + " became " + limit);
            }
          }
          boolean open = !before.limits().contains(DO_NOT_IMPLEMENT);
          compare(signature + ": ", before.members(), after.members(), open, changes);
        });
    current.forEach(
        (signature, after) -> {
          if (!old.containsKey(signature)) {
            changes.add(
                implementable && after.limits().contains("abstract")
                    ? "BREAK " + owner + signature + " is new and has no default"
                    : "added " + owner + signature);
          }
        });
  }

  /** Reads compiled modules through javac's model, which does not need their dependencies. */
  private static final class Lister {
    private static final String CLASSES = "target/quick/classes";

    private final List<Path> modules;
    private final Elements elements;
    private final Types types;

    Lister(List<Path> modules) {
      this.modules = modules;
      String classPath =
          modules.stream()
              .map(module -> module.resolve(CLASSES).toString())
              .collect(joining(File.pathSeparator));
      List<String> options = List.of("--release", "17", "-proc:none", "-cp", classPath);
      var javac = ToolProvider.getSystemJavaCompiler();
      var task = (JavacTask) javac.getTask(null, null, missingClass -> {}, options, null, null);
      elements = task.getElements();
      types = task.getTypes();
    }

    void print() throws IOException {
      for (Path module : modules) {
        Path classes = module.resolve(CLASSES);
        System.out.println("artifact " + module.getFileName());
        printDescriptor(classes.resolve("module-info.class"));
        try (Stream<Path> files = Files.walk(classes)) {
          for (Path file : files.map(classes::relativize).sorted().toList()) {
            String name = file.toString().replace(File.separatorChar, '.');
            if (name.matches("[\\w.]+\\.class") && !name.contains(".internal.")) {
              String className = name.replaceFirst("\\.class$", "");
              printType(elements.getTypeElement(className), module.resolve("src/main/java"));
            }
          }
        }
      }
    }

    private void printDescriptor(Path file) throws IOException {
      if (Files.exists(file)) {
        var descriptor = ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(file)));
        System.out.println("  module " + descriptor.name());
        descriptor.exports().stream()
            .filter(export -> !export.isQualified())
            .sorted()
            .forEach(export -> System.out.println("  exports " + export.source()));
        descriptor.requires().stream()
            .filter(r -> r.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
            .sorted()
            .forEach(r -> System.out.println("  requires transitive " + r.name()));
      }
    }

    private void printType(TypeElement type, Path sources) throws IOException {
      if (!isVisible(type)) {
        return;
      }
      String kind = type.getKind().toString().toLowerCase(Locale.ROOT);
      String marker = isClosed(type, sources) ? DO_NOT_IMPLEMENT + " " : "";
      String modifiers = type.getKind() == ElementKind.CLASS ? modifiers(type) : "";
      if (type.getKind().isInterface() && type.getModifiers().contains(Modifier.SEALED)) {
        modifiers = "sealed ";
      }
      System.out.println(plain(marker + modifiers + kind + " " + type + typeParameters(type)));

      Set<String> lines = new TreeSet<>();
      addSupertypes(type.asType(), type.getModifiers().contains(Modifier.ABSTRACT), lines);
      addMetaAnnotations(type, lines);
      for (Element member : elements.getAllMembers(type)) {
        if (isListed(member, type)) {
          lines.add(describe(member, type));
        }
      }
      lines.forEach(line -> System.out.println("  " + plain(line)));
      for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
        printType(nested, sources);
      }
    }

    private boolean isClosed(TypeElement type, Path sources) throws IOException {
      if (type.getKind() == ElementKind.CLASS) {
        return type.getModifiers().contains(Modifier.ABSTRACT)
            && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .noneMatch(Lister::isVisible);
      }
      Path source = sources.resolve(type.toString().replace('.', '/') + ".java");
      return type.getKind() == ElementKind.INTERFACE
          && (says(source, "do not implement this interface")
              || says(source, "it is not for users to implement")
              || says(source.resolveSibling("package-info.java"), "do not implement these"));
    }

    private static boolean says(Path source, String phrase) throws IOException {
      return Files.exists(source)
          && Files.readString(source)
              .replaceAll("[\\s*]+", " ")
              .toLowerCase(Locale.ROOT)
              .contains(phrase);
    }

    private void addSupertypes(TypeMirror type, boolean isAbstract, Set<String> lines) {
      for (TypeMirror supertype : types.directSupertypes(type)) {
        if (supertype.getKind() == TypeKind.ERROR) {
          // Another library's type cannot be read here, so it may bring abstract methods.
          lines.add((isAbstract ? "abstract " : "") + "extends " + supertype);
          continue;
        }
        Element element = types.asElement(supertype);
        String name = element.toString();
        if (isVisible(element) && !name.contains(".internal.") && !name.equals("java.lang.Object")) {
          lines.add("extends " + supertype);
        }
        addSupertypes(supertype, isAbstract, lines);
      }
    }

    private static void addMetaAnnotations(TypeElement type, Set<String> lines) {
      if (type.getAnnotation(Retention.class) != null) {
        lines.add("@Retention " + type.getAnnotation(Retention.class).value());
      }
      if (type.getAnnotation(Target.class) != null) {
        Arrays.stream(type.getAnnotation(Target.class).value())
            .forEach(target -> lines.add("@Target " + target));
      }
      if (type.getAnnotation(Inherited.class) != null) {
        lines.add("@Inherited");
      }
    }

    /** Leaves out what every object has, and what is inherited from the JDK with a body. */
    private boolean isListed(Element member, TypeElement type) {
      if (!isVisible(member) || member instanceof TypeElement) {
        return false;
      }
      if (member.toString().matches("toString\\(\\)|hashCode\\(\\)|equals\\(.*\\.Object\\)")) {
        return false;
      }
      Element owner = member.getEnclosingElement();
      boolean isAbstract = member.getModifiers().contains(Modifier.ABSTRACT);
      if (owner.toString().startsWith("java.")
          && (!isAbstract || type.getKind() == ElementKind.ANNOTATION_TYPE)) {
        return false;
      }
      return !(member instanceof ExecutableElement method)
          || ElementFilter.methodsIn(elements.getAllMembers(type)).stream()
              .noneMatch(other -> elements.overrides(other, method, type));
    }

    private String describe(Element member, TypeElement type) {
      TypeMirror signature = types.asMemberOf((DeclaredType) type.asType(), member);
      if (member instanceof VariableElement field) {
        Object constant = field.getConstantValue();
        String value = constant == null ? "" : " = " + elements.getConstantExpression(constant);
        return modifiers(field) + signature + " " + field + value;
      }
      ExecutableElement method = (ExecutableElement) member;
      ExecutableType executable = (ExecutableType) signature;
      String name =
          method.getKind() == ElementKind.CONSTRUCTOR
              ? "new"
              : executable.getReturnType() + " " + method.getSimpleName();
      String parameters = join(executable.getParameterTypes(), ", ");
      if (method.isVarArgs()) {
        parameters = parameters.replaceFirst("\\[]$", "...");
      }
      String line = (typeParameters(method) + " " + name + "(" + parameters + ")").strip();
      if (method.getDefaultValue() != null) {
        return line + " default " + method.getDefaultValue();
      }
      String thrown = join(executable.getThrownTypes(), ", ");
      return modifiers(method) + line + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String typeParameters(Parameterizable element) {
      String parameters =
          element.getTypeParameters().stream()
              .map(parameter -> parameter + " extends " + join(parameter.getBounds(), " & "))
              .collect(joining(", "));
      return parameters.isEmpty() ? "" : "<" + parameters + ">";
    }

    private static String modifiers(Element element) {
      Set<String> present = new TreeSet<>();
      element.getModifiers().forEach(modifier -> present.add(modifier.toString()));
      return Stream.concat(LIMITS.stream(), Stream.of("static"))
          .filter(present::contains)
          .map(modifier -> modifier + " ")
          .collect(joining());
    }

    /** Drops {@code java.lang}, and type annotations, which only newer JDKs read from classes. */
    private static String plain(String line) {
      return line.replaceAll("@\\w+(\\.\\w+)+ ", "")
          .replace(" []", "[]")
          .replaceAll("java\\.lang\\.(?=[A-Z])", "")
          .replaceAll(" extends Object\\b", "");
    }

    private static String join(List<? extends TypeMirror> types, String separator) {
      return types.stream().map(Object::toString).collect(joining(separator));
    }

    private static boolean isVisible(Element element) {
      return element.getModifiers().contains(Modifier.PUBLIC)
          || element.getModifiers().contains(Modifier.PROTECTED);
    }
  }
}
