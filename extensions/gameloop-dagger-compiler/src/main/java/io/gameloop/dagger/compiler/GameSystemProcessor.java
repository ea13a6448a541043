package io.gameloop.dagger.compiler;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Generates a Dagger module for each scope of the {@code @GameSystem} classes in a compilation, and
 * checks them and the components that use them. The compiler finds it on the processor path.
 *
 * <p>The option {@code -Agameloop.modulePrefix=Test} puts a prefix before the generated names, for
 * a second compilation that shares a package with the first.
 */
public final class GameSystemProcessor extends AbstractProcessor {
  static final String PREFIX_OPTION = "gameloop.modulePrefix";

  // Names, because an element is only valid in the round that supplied it.
  private final Set<String> rootTypes = new TreeSet<>();
  private final Set<String> generatedFor = new HashSet<>();
  private ModuleNames moduleNames = ModuleNames.avoiding(Set.of(), "");
  private boolean firstRound = true;

  /** Creates the processor. The compiler calls this constructor. */
  public GameSystemProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // A class may be a system through a superclass from another compilation.
    return Set.of("*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(PREFIX_OPTION);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
      rootTypes.add(type.getQualifiedName().toString());
    }
    if (firstRound) {
      firstRound = false;
      moduleNames = ModuleNames.avoiding(rootTypes, prefix());
      generate();
    }
    if (round.processingOver()) {
      check();
    }
    return false;
  }

  /**
   * Dagger needs the modules after the first round. Faults wait for the last, because an error now
   * would stop Dagger and bury the one message that matters under unresolved symbols.
   */
  private void generate() {
    Sources sources = Sources.of(processingEnv.getElementUtils(), rootTypes);
    List<Member> members = new Membership(sources, Problems.IGNORED).members();
    members.forEach(member -> generatedFor.add(member.system().name()));
    new ModuleWriter(processingEnv, sources, moduleNames).write(members);
  }

  private void check() {
    Sources sources = Sources.of(processingEnv.getElementUtils(), rootTypes);
    Problems problems = new Problems(processingEnv.getMessager());
    List<Member> members = new Membership(sources, problems).members();
    new OrderCheck(problems).check(members, moduleNames);
    new ContributionCheck(sources, problems).check();
    new InstallationCheck(sources, problems, moduleNames).check(members, generatedFor);
  }

  private String prefix() {
    return processingEnv.getOptions().getOrDefault(PREFIX_OPTION, "");
  }
}
