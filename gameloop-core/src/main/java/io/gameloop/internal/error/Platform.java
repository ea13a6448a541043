package io.gameloop.internal.error;

/** Tells which optional parts of Java this runtime has. Android lacks several. */
public final class Platform {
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
