gameloop:
  name: arena
  fixedTimestep: PT0.016S
  max_fixed_steps_per_frame: 3
  order:
    - io.gameloop.spring.PropertiesTest$Weather
    - io.gameloop.spring.PropertiesTest$Waves
  throw-on-errors: yes
  tick-budget: 40S
  close-timeout: 30s
  queue-capacity: 1_000
  max-scripts: "10"
  auto-start: off
  debug: True
  manual: true
  channels:
    GAMEPLAY:
      time-scale: .5
    EnemyWaves:
      timeScale: 2
      tick-when-paused: on
