package io.gameloop.dagger.ksp;

import com.google.devtools.ksp.processing.KSPLogger;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.Location;
import com.google.devtools.ksp.symbol.Origin;
import io.gameloop.dagger.compiler.internal.AnnotationSymbol;
import io.gameloop.dagger.compiler.internal.Problems;
import io.gameloop.dagger.compiler.internal.Symbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps problems and their positions, so that they can be logged after their round is over. */
final class KspProblems implements Problems {
  private final List<Problem> problems = new ArrayList<>();

  @Override
  public void report(
      Severity severity,
      @Nullable Symbol at,
      @Nullable AnnotationSymbol annotation,
      String message) {
    Position position = null;
    if (at != null) {
      KSNode node =
          annotation != null ? ((KspAnnotation) annotation).node() : ((KspSymbol) at).node();
      position = new Position(node.getOrigin(), node.getLocation());
    }
    problems.add(new Problem(severity, message, position));
  }

  void logTo(KSPLogger logger) {
    for (Problem problem : problems) {
      if (problem.severity() == Severity.ERROR) {
        logger.error(problem.message(), problem.position());
      } else {
        logger.warn(problem.message(), problem.position());
      }
    }
  }

  private record Problem(Severity severity, String message, @Nullable Position position) {}

  /** A node that is only a place in a file, which is all that KSP's loggers read. */
  private record Position(Origin origin, Location location) implements KSNode {
    @Override
    public Origin getOrigin() {
      return origin;
    }

    @Override
    public Location getLocation() {
      return location;
    }

    @Override
    public @Nullable KSNode getParent() {
      return null;
    }

    @Override
    @SuppressWarnings("deprecation") // KSNode still requires this method.
    public <D, R> R accept(com.google.devtools.ksp.symbol.KSVisitor<D, R> visitor, D data) {
      return visitor.visitNode(this, data);
    }
  }
}
