package io.gameloop.spring.samples.boot;

import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication(scanBasePackages = "io.gameloop.spring.samples.quickstart")
class Application {}
