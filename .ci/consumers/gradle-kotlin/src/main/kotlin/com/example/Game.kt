package com.example

import dagger.BindsInstance
import dagger.Component
import io.gameloop.dagger.GameLoopComponent
import io.gameloop.dagger.GameLoopModule
import io.gameloop.host.IUpdateAdapter
import jakarta.inject.Singleton

@Singleton
@Component(modules = [GameLoopModule::class, Systems::class])
interface Game : GameLoopComponent {
    @Component.Factory
    interface Factory {
        fun create(@BindsInstance adapter: IUpdateAdapter): Game
    }
}
