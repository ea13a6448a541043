package io.gameloop.kotlin

import io.gameloop.IGameEvents
import io.gameloop.host.IUpdateAdapter
import io.gameloop.runtime.GameLoop
import io.gameloop.spring.GameContexts
import io.gameloop.spring.GameLoopConfiguration
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.AfterEach
import org.junit.jupiter.api.Test
import org.springframework.context.annotation.AnnotationConfigApplicationContext

/** The `IGameEvents` that Spring injects is neither the loop nor a scope, but stands for one. */
class SpringEventsTest {
    private val context = AnnotationConfigApplicationContext().apply {
        beanFactory.registerSingleton("adapter", IUpdateAdapter.MANUAL)
        register(GameLoopConfiguration::class.java)
        refresh()
    }
    private val loop = context.getBean(GameLoop::class.java)
    private val heard = mutableListOf<Int>()

    @AfterEach
    fun closeContext() = context.close()

    @Test
    fun injectedEventsCanBeAwaited() {
        val events = context.getBean(IGameEvents::class.java)
        loop.launch { heard += events.awaitEvent<Int>() }
        loop.publish(1)
        loop.step(1)
        assertThat(heard).containsExactly(1)
    }

    @Test
    fun flowOfALevelsEventsCompletesWithTheLevel() {
        val level = GameContexts.newLevel(context).apply { refresh() }
        val events = level.getBean(IGameEvents::class.java)
        val collector = loop.launch { events.events<Int>().collect { heard += it } }
        loop.publish(1)
        level.close()
        loop.publish(2)
        loop.step(1)
        assertThat(heard).containsExactly(1)
        assertThat(collector.isCompleted && !collector.isCancelled).isTrue()
    }
}
