package app;

import dagger.Module;
import dagger.Provides;
import dagger.hilt.InstallIn;
import dagger.hilt.components.SingletonComponent;
import io.gameloop.host.IUpdateAdapter;

@Module(subcomponents = Cave.class)
@InstallIn(SingletonComponent.class)
interface HostModule {
  @Provides
  static IUpdateAdapter adapter() {
    return IUpdateAdapter.MANUAL;
  }
}
