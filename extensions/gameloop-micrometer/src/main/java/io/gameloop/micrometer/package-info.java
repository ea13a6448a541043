/**
 * Metrics of loops and rooms, and their health under Spring Boot: see {@link
 * io.gameloop.micrometer.GameLoopMetrics}.
 */
@NullMarked
package io.gameloop.micrometer;

import org.jspecify.annotations.NullMarked;
