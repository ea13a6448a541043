package io.gameloop.examples.lantern

import dagger.BindsInstance
import dagger.Component
import dagger.Subcomponent
import io.gameloop.GameScope
import io.gameloop.dagger.GameLoopComponent
import io.gameloop.dagger.GameLoopModule
import io.gameloop.dagger.GameScopeComponent
import io.gameloop.dagger.GameScopeModule
import io.gameloop.dagger.LevelScoped
import io.gameloop.dagger.ParentScope
import io.gameloop.host.IUpdateAdapter
import jakarta.inject.Singleton
import java.nio.file.Path

/** What lasts as long as the window. KSP writes `Systems` from the singletons with @GameSystem. */
@Singleton
@Component(modules = [GameLoopModule::class, Systems::class])
interface GameComponent : GameLoopComponent {
    fun cave(): CaveComponent.Factory

    @Component.Factory
    interface Factory {
        fun create(
            @BindsInstance adapter: IUpdateAdapter,
            @BindsInstance saveFile: Path,
        ): GameComponent
    }
}

/** What lasts for one visit to the cave. KSP writes `LevelSystems` too. */
@LevelScoped
@Subcomponent(modules = [GameScopeModule::class, LevelSystems::class])
interface CaveComponent : GameScopeComponent {
    @Subcomponent.Factory
    interface Factory {
        fun create(@BindsInstance @ParentScope scene: GameScope): CaveComponent
    }
}
