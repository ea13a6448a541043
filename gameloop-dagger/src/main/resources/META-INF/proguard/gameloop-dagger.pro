# Rules for ProGuard and R8, in addition to those of gameloop-core. See docs/android.md.

# To refuse a @GameSystem that is not a singleton, the starter looks for a scope annotation on its
# class and for @Inject on its constructor. It recognizes @Scope and @Inject by name.
-keep @interface jakarta.inject.Inject, jakarta.inject.Scope, javax.inject.Inject, javax.inject.Scope
-keep,allowobfuscation @jakarta.inject.Scope @interface *
-keep,allowobfuscation @javax.inject.Scope @interface *
-keepclassmembers,allowshrinking class * implements io.gameloop.IGameElement {
  @jakarta.inject.Inject <init>(...);
  @javax.inject.Inject <init>(...);
}
