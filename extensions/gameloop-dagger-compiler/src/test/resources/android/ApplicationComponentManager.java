package dagger.hilt.android.internal.managers;

public final class ApplicationComponentManager implements dagger.hilt.internal.GeneratedComponentManager<Object> {
  private final ComponentSupplier supplier;
  private Object component;

  public ApplicationComponentManager(ComponentSupplier supplier) {
    this.supplier = supplier;
  }

  @Override
  public Object generatedComponent() {
    if (component == null) {
      component = supplier.get();
    }
    return component;
  }
}
