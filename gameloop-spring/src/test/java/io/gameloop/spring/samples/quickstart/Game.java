package io.gameloop.spring.samples.quickstart;

import io.gameloop.spring.GameLoopConfiguration;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

@Configuration
@Import(GameLoopConfiguration.class)
@ComponentScan
public class Game {}
