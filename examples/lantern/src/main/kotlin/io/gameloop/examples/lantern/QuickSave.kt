package io.gameloop.examples.lantern

import io.gameloop.GameLoopChannels.UI
import io.gameloop.kotlin.launch
import io.gameloop.runtime.GameLoop
import io.gameloop.save.GameSave
import io.gameloop.save.GameSaves
import io.gameloop.save.SaveException
import jakarta.inject.Inject
import jakarta.inject.Singleton
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.future.await
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import java.io.IOException
import java.nio.file.Files
import java.nio.file.Path

/** An event with a line for the player to read. */
class Notice(val text: String)

/** An event that follows a successful load. */
object GameLoaded

/** Saves and restores every `IGameSaveable`. The disk is used off the loop thread. */
@Singleton
class QuickSave @Inject constructor(private val loop: GameLoop, private val file: Path) {
    private val saves = GameSaves.of(loop)

    /** Keeps a load from overtaking the save before it. */
    private val inOrder = Mutex()

    fun exists(): Boolean = Files.exists(file)

    fun save() = attempt("save") {
        val save = saves.save().await()
        withContext(Dispatchers.IO) {
            Files.createDirectories(file.parent)
            save.write(file)
        }
        loop.publish(Notice("Saved"))
    }

    fun load() = attempt("load") {
        if (exists()) {
            saves.restore(withContext(Dispatchers.IO) { GameSave.read(file) }).await()
            loop.publish(GameLoaded)
            loop.publish(Notice("Loaded"))
        } else {
            loop.publish(Notice("Nothing has been saved yet"))
        }
    }

    private fun attempt(verb: String, work: suspend () -> Unit) {
        loop.launch(UI, name = "quick-$verb") {
            try {
                inOrder.withLock { work() }
            } catch (failure: IOException) {
                loop.publish(Notice("Could not $verb: $failure"))
            } catch (failure: SaveException) {
                loop.publish(Notice("Could not $verb: ${failure.message}"))
            }
        }
    }
}
