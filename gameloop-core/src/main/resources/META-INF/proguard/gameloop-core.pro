# Rules for ProGuard and R8. See docs/android.md.

# The loop reads @GameSystem at run time, also from superclasses. R8's full mode keeps an annotation
# only on a class that a rule matches.
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault
-keep @interface io.gameloop.GameSystem { *; }
-keep,allowshrinking,allowobfuscation @io.gameloop.GameSystem class *

# A container orders systems of equal priority, and plugins, by their class names. Renaming or merging
# these classes would change the order of the game. Unused ones are still removed.
-keepnames class * implements io.gameloop.IGameElement
-keepnames class * implements io.gameloop.engine.IGamePlugin

# EnumSet finds the constants of an enum by reflection.
-keepclassmembers enum io.gameloop.GamePhase { public static **[] values(); }

# These classes use APIs that a platform may lack, and are loaded only where those exist. Their code
# must not be moved into other classes.
-keep,allowshrinking,allowobfuscation class
    io.gameloop.internal.monitor.CollectorClock,
    io.gameloop.internal.monitor.JfrRecorder*,
    io.gameloop.runtime.JulLogger*,
    io.gameloop.runtime.SystemLogger* { <methods>; }
-dontwarn io.gameloop.internal.monitor.CollectorClock
-dontwarn io.gameloop.internal.monitor.JfrRecorder*
-dontwarn io.gameloop.runtime.JulLogger*
-dontwarn io.gameloop.runtime.SystemLogger*
-dontwarn java.lang.System$Logger*
-dontwarn java.lang.management.**
-dontwarn jdk.jfr.**

# Flight Recorder reads the fields of its events by reflection.
-keepclassmembers class io.gameloop.internal.monitor.JfrRecorder$*Event { <fields>; }
