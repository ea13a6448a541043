package dagger.hilt.android.internal.modules;

import android.app.Application;

@dagger.Module
@dagger.hilt.InstallIn(dagger.hilt.components.SingletonComponent.class)
public final class ApplicationContextModule {
  private final Application application;

  public ApplicationContextModule(Application application) {
    this.application = application;
  }

  @dagger.Provides
  Application application() {
    return application;
  }
}
