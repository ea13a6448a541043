package io.gameloop.examples.matchserver;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * The {@code match.*} properties.
 *
 * @param maxMatches how many matches may be open at once
 * @param emptyTimeout how long a match with no players waits for one
 * @param sendTimeout how long a client may leave a message unread before it is dropped
 */
@ConfigurationProperties("match")
record Limits(int maxMatches, Duration emptyTimeout, Duration sendTimeout) {}
