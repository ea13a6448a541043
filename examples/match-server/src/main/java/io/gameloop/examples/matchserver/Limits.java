package io.gameloop.examples.matchserver;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * The {@code match.*} properties.
 *
 * @param maxMatches how many matches may run on one node
 * @param roundTime how long a round lasts
 * @param breakTime how long its result is shown
 * @param heartbeatTimeout how long a client may answer no ping before it is dropped
 * @param seatTimeout how long a seat is kept for a player who has gone
 * @param emptyTimeout how long a match with no seat taken waits for a player
 * @param sendTimeout how long a client may leave a message unread before it is dropped
 */
@ConfigurationProperties("match")
record Limits(
    int maxMatches,
    Duration roundTime,
    Duration breakTime,
    Duration heartbeatTimeout,
    Duration seatTimeout,
    Duration emptyTimeout,
    Duration sendTimeout) {}
