package io.gameloop.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChannelsTest {
  @Test
  void framesPassByTheChannelsThatNothingUses() {
    Channels channels = new Channels(new FrameProgress(), 10);
    channels.setPlaying(true);
    for (int i = 0; i < 10_000; i++) {
      Channel channel = channels.named("channel" + i);
      channel.setScale(0.5f);
      channel.setTickWhenPaused(i % 2 == 0);
    }
    channels.named("used").addUsers(1);

    channels.beginFrame(10);
    channels.beginFrame(10);

    assertThat(channels.sort()).isEqualTo(1);
    assertThat(channels.stepClockCount).as("its own, and the two models'").isEqualTo(3);
    assertThat(channels.timeNanos("channel9999")).isEqualTo(10);
  }
}
