# Rules for ProGuard and R8, in addition to those of gameloop-core. See docs/android.md.

# The page's files are found relative to this class, so it must stay in its package.
-keepnames class io.gameloop.debugger.PageFiles
