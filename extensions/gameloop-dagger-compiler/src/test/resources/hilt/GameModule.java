package app;

import dagger.Module;
import dagger.hilt.InstallIn;
import dagger.hilt.components.SingletonComponent;
import io.gameloop.dagger.GameLoopModule;

@Module(includes = {GameLoopModule.class, Systems.class})
@InstallIn(SingletonComponent.class)
interface GameModule {}
