<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gameloop</groupId>
    <artifactId>gameloop-examples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tick-server</artifactId>

  <name>GameLoop example: tick server</name>
  <description>A server with 600 ms ticks, wired by Guice.</description>

  <properties>
    <!-- On JDK 25, Guice would warn that it uses sun.misc.Unsafe. -->
    <test.jvm.args>-Dguice_custom_class_loading=CHILD</test.jvm.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-guice</artifactId>
    </dependency>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>tick-server</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>io.gameloop.examples.tickserver.TickServer</mainClass>
                  <arguments>
                    <argument>${project.basedir}/target/saves</argument>
                  </arguments>
                  <systemProperties>
                    <systemProperty>
                      <key>guice_custom_class_loading</key>
                      <value>CHILD</value>
                    </systemProperty>
                  </systemProperties>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
