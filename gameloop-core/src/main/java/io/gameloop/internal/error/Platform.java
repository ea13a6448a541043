package io.gameloop.internal.error;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Tells which optional parts of Java this runtime has. Android lacks several. */
public final class Platform {
  /** Marks a class that is loaded only where its API exists, for the build's Android check. */
  @Retention(RetentionPolicy.CLASS)
  public @interface NotOnAndroid {}

  private Platform() {}

  /** Returns whether the class with this binary name exists, without initializing it. */
  public static boolean has(String className) {
    try {
      Class.forName(className, false, Platform.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }
}
