# Rules for ProGuard and R8, in addition to those of gameloop-core. See docs/android.md.

# The page's files are found relative to this class, so it must stay in its package.
-keepnames class io.gameloop.debugger.PageFiles

# These classes use optional modules, and must be loaded only where those are present.
-keep,allowshrinking,allowobfuscation class io.gameloop.debugger.OptionalModules { *; }
-keep,allowshrinking,allowobfuscation class io.gameloop.debugger.Save* { *; }
-dontwarn io.gameloop.debugger.OptionalModules
-dontwarn io.gameloop.debugger.Save*
