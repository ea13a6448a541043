package dagger.hilt.android.internal.managers;

public interface ComponentSupplier {
  Object get();
}
