package io.gameloop.dagger.ksp;

import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.symbol.KSAnnotated;
import io.gameloop.dagger.compiler.internal.SystemModules;
import java.util.List;

/**
 * Runs the shared logic in KSP's rounds. KSP does not say which round is the last, and offers no
 * symbols afterwards. So each round is checked, and the problems of the latest are logged at the
 * end.
 */
final class KspProcessor implements SymbolProcessor {
  private final SymbolProcessorEnvironment environment;
  private final SystemModules modules;
  private KspProblems latest = new KspProblems();

  KspProcessor(SymbolProcessorEnvironment environment) {
    this.environment = environment;
    this.modules = new SystemModules(environment.getOptions());
  }

  @Override
  public List<KSAnnotated> process(Resolver resolver) {
    KspCompilation round = new KspCompilation(resolver, environment.getCodeGenerator());
    KspProblems writing = new KspProblems();
    modules.process(round, round.newClasses(), writing);
    writing.logTo(environment.getLogger());

    latest = new KspProblems();
    // Only the next round sees what was just written. If Dagger finds an error, there is none.
    if (round.hasWritten()) {
      modules.checkDeclarations(round, latest);
    } else {
      modules.check(round, latest);
    }
    return List.of();
  }

  @Override
  public void finish() {
    latest.logTo(environment.getLogger());
  }

  @Override
  public void onError() {
    finish();
  }
}
