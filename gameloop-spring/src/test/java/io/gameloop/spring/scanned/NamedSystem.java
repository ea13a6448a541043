package io.gameloop.spring.scanned;

import io.gameloop.testkit.RecordingElement;
import jakarta.inject.Named;
import jakarta.inject.Singleton;

@Named("named")
@Singleton
class NamedSystem extends RecordingElement {}
