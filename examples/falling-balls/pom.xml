<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gameloop</groupId>
    <artifactId>gameloop-examples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>falling-balls</artifactId>

  <name>Falling balls</name>
  <description>One small game under four wirings, scripted or in a window.</description>

  <properties>
    <container>guice</container>
    <debugger>false</debugger>
    <save/>
    <record/>
    <replay/>
    <run.phase>none</run.phase>
    <!-- Keeps Guice off sun.misc.Unsafe, which JDK 24 and later warn of. -->
    <guice.args>-Dguice_custom_class_loading=CHILD</guice.args>
    <test.jvm.args>${guice.args} -Dslf4j.internal.verbosity=ERROR</test.jvm.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-guice</artifactId>
    </dependency>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-dagger</artifactId>
    </dependency>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-spring</artifactId>
    </dependency>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-swing</artifactId>
    </dependency>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-debugger</artifactId>
    </dependency>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-save</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.dagger</groupId>
              <artifactId>dagger-compiler</artifactId>
              <version>${dagger.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>run</id>
            <phase>${run.phase}</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <!-- Files are named from where Maven was started. -->
              <workingDirectory>${user.dir}</workingDirectory>
              <arguments>
                <argument>${guice.args}</argument>
                <argument>-Dcontainer=${container}</argument>
                <argument>-Ddebugger=${debugger}</argument>
                <argument>-Dsave=${save}</argument>
                <argument>-Drecord=${record}</argument>
                <argument>-Dreplay=${replay}</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>${run.class}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>demo</id>
      <properties>
        <run.class>io.gameloop.examples.balls.demo.Demo</run.class>
        <run.phase>compile</run.phase>
      </properties>
    </profile>
    <profile>
      <id>play</id>
      <properties>
        <run.class>io.gameloop.examples.balls.play.Play</run.class>
        <run.phase>compile</run.phase>
      </properties>
    </profile>
  </profiles>
</project>
