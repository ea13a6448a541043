<!-- Boot brings Logback, whose default would fill the output that the tests read from a server. -->
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d %level %logger: %message%n</pattern>
    </encoder>
  </appender>
  <root level="warn">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
