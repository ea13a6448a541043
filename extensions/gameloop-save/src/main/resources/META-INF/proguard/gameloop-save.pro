# Rules for ProGuard and R8, in addition to those of gameloop-core. See docs/android.md.
# A file holds the names of a game's fields, enum constants and commands, so the game must keep those.

# Jackson reads these attributes of a game's types. Sealed subtypes are found through the last.
-keepattributes Signature,InnerClasses,EnclosingMethod,RuntimeVisible*Annotations,AnnotationDefault
-keepattributes MethodParameters,Record,PermittedSubclasses

# Jackson ships no rules of its own, and reads its annotations and enums by reflection.
-keep class com.fasterxml.jackson.annotation.** { *; }
-keep class com.fasterxml.jackson.databind.annotation.** { *; }
-keepclassmembers enum com.fasterxml.jackson.** { *; }

# Jackson loads these by name, and only if the platform has what they need.
-keep class com.fasterxml.jackson.databind.ext.** { <init>(...); }
-dontwarn com.fasterxml.jackson.databind.ext.**
-dontwarn com.fasterxml.jackson.databind.ser.std.Sql*
-dontwarn com.fasterxml.jackson.databind.deser.std.DateDeserializers*
