package sample;

import dagger.Subcomponent;
import io.gameloop.dagger.GameScopeComponent;
import io.gameloop.dagger.GameScopeModule;
import io.gameloop.dagger.LevelScoped;

@LevelScoped
@CaveScoped
@Subcomponent(modules = {GameScopeModule.class, LevelSystems.class, CaveSystems.class})
interface Cave extends GameScopeComponent {}
