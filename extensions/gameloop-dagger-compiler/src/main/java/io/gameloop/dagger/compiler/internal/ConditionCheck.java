package io.gameloop.dagger.compiler.internal;

import io.gameloop.dagger.compiler.internal.AnnotationSymbol.EnumConstant;
import java.util.List;

/**
 * Reports a system whose conditions can never hold. Any string can be a sub-state, so only its
 * states can show that.
 */
final class ConditionCheck {
  private ConditionCheck() {}

  static void check(List<Member> members, Problems problems) {
    members.stream()
        .map(Member::system)
        .distinct()
        .filter(ConditionCheck::needsAClosedLoop)
        .forEach(
            system ->
                system.reportOnAnnotation(
                    problems,
                    system.type().simpleName()
                        + " has DESTROYED as its only state, and a closed loop runs no frames, so it"
                        + " would never tick. List other states, or implement IGameDestroyListener."));
  }

  private static boolean needsAClosedLoop(SystemClass system) {
    List<EnumConstant> states =
        Annotations.values(system.annotation(), "states", EnumConstant.class);
    return !states.isEmpty() && states.stream().allMatch(state -> state.name().equals("DESTROYED"));
  }
}
