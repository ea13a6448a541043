package dagger.hilt.android;

@dagger.hilt.GeneratesRootInput
public @interface HiltAndroidApp {
  Class<?> value() default Void.class;
}
