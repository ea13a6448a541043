package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Generates and checks the modules of one compilation, over all its rounds.
 *
 * <p>Dagger needs the modules after the first round. Faults wait for the last, because an earlier
 * error would stop Dagger and bury the one message that matters under unresolved symbols.
 */
public final class SystemModules {
  /** The option that puts a prefix before the names of the generated modules. */
  public static final String PREFIX_OPTION = "gameloop.modulePrefix";

  /** Every class that matters here has one of these annotations, or inherits or encloses one. */
  public static final Set<String> ANNOTATIONS =
      Set.of(
          Known.GAME_SYSTEM.canonicalName(),
          Known.MODULE.canonicalName(),
          Known.COMPONENT.canonicalName(),
          Known.SUBCOMPONENT.canonicalName());

  private static final Problems IGNORED = (severity, at, annotation, message) -> {};

  private final String prefix;
  // These hold names, because a symbol is only valid in the round that supplied it.
  private final Set<ClassName> inputs = new TreeSet<>();
  private final Set<String> generatedFor = new HashSet<>();
  private ModuleNames moduleNames = new ModuleNames("", "");
  private boolean firstRound = true;

  /** Takes the options that the compiler was given for its processors. */
  public SystemModules(Map<String, String> options) {
    prefix = options.getOrDefault(PREFIX_OPTION, "");
  }

  /** Takes the top-level classes that are new in a round. The first call generates the modules. */
  public void process(Compilation compilation, List<ClassSymbol> newClasses, Problems problems) {
    newClasses.stream().filter(Sources::isInput).map(ClassSymbol::name).forEach(inputs::add);
    if (firstRound) {
      firstRound = false;
      generate(compilation, newClasses, problems);
    }
  }

  /** Reports the faults of everything so far. Only the result of the last round is meaningful. */
  public void check(Compilation compilation, Problems problems) {
    Sources sources = new Sources(findInputs(compilation));
    List<Member> members = checkDeclarations(sources, problems);
    new InstallationCheck(sources, problems, moduleNames).check(members, generatedFor);
  }

  /** Reports those faults that can be found before the generated modules are visible. */
  public void checkDeclarations(Compilation compilation, Problems problems) {
    checkDeclarations(new Sources(findInputs(compilation)), problems);
  }

  private List<Member> checkDeclarations(Sources sources, Problems problems) {
    List<Member> members = new Membership(sources, problems).members();
    new OrderCheck(problems).check(members, moduleNames);
    ConditionCheck.check(members, problems);
    new ContributionCheck(sources, problems).check();
    return members;
  }

  private void generate(Compilation compilation, List<ClassSymbol> classes, Problems problems) {
    List<ClassSymbol> origins = findInputs(compilation);
    Sources sources = new Sources(origins);
    List<ClassSymbol> namesakes = ModuleNames.namesakes(compilation, classes, prefix);
    moduleNames = ModuleNames.of(prefix, !namesakes.isEmpty());
    origins.addAll(namesakes);

    List<Member> members =
        new Membership(sources, IGNORED).members().stream().filter(Member::canBeWritten).toList();
    members.forEach(member -> generatedFor.add(member.system().name()));
    ModuleFiles files = new ModuleFiles(compilation, classes, origins, problems);
    new ModuleWriter(compilation, files, sources, moduleNames).write(members);
  }

  private List<ClassSymbol> findInputs(Compilation compilation) {
    List<ClassSymbol> found = new ArrayList<>();
    inputs.forEach(name -> compilation.find(name).ifPresent(found::add));
    return found;
  }
}
