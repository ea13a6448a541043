package io.gameloop.spring.scanned;

import io.gameloop.testkit.RecordingElement;
import org.springframework.stereotype.Component;

@Component
class ComponentSystem extends RecordingElement {}
