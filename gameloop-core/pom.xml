<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gameloop</groupId>
    <artifactId>gameloop-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gameloop-core</artifactId>

  <name>GameLoop core</name>
  <description>The loop: elements, transitions, channels, timers, coroutines, plugins and scenes.</description>

  <properties>
    <!-- ArchUnit would warn that SLF4J has no backend. -->
    <test.jvm.args>-Dslf4j.internal.verbosity=ERROR</test.jvm.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>jakarta.inject</groupId>
      <artifactId>jakarta.inject-api</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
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
          <compilerArgs>
            <!-- Linking each string concatenation at run time would stall a cold JVM's first frames. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <configuration>
          <annotations>
            <annotation>io.gameloop.internal.error.Platform$NotOnAndroid</annotation>
          </annotations>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>generate-call-sites</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>${project.basedir}/src/build/GenerateCallSites.java</argument>
                <argument>${project.build.directory}/generated-sources/call-sites</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/call-sites</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn -Dquick -Pmutation -pl gameloop-core test-compile -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <!-- The generated call sites. -->
              <excludedClasses>
                <class>*.EarlySites*</class>
                <class>*.EarlyRuns</class>
                <class>*.FixedSites*</class>
                <class>*.FixedRuns</class>
                <class>*.TickSites*</class>
                <class>*.TickRuns</class>
                <class>*.UpdateSites*</class>
                <class>*.EventSites</class>
                <class>*.LateSites*</class>
                <class>*.LateRuns</class>
                <class>*.RenderSites*</class>
                <class>*.RenderRuns</class>
              </excludedClasses>
              <!-- These are slow, or count bytes that PIT's own probes would add to. -->
              <excludedTestClasses>
                <class>*.LoopModelTest</class>
                <class>io.gameloop.project.*</class>
                <class>*.CoroutineScaleTest</class>
                <class>*.AllocationTest</class>
              </excludedTestClasses>
              <classpathDependencyExcludes>
                <exclude>net.jqwik:jqwik-engine</exclude>
              </classpathDependencyExcludes>
              <parseSurefireArgLine>false</parseSurefireArgLine>
              <jvmArgs>
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-Xmx512m</arg>
                <!-- Turns on SkipWhileListing. -->
                <arg>-Djunit.jupiter.extensions.autodetection.enabled=true</arg>
              </jvmArgs>
              <threads>3</threads>
              <timeoutConstant>2500</timeoutConstant>
              <outputFormats>
                <format>HTML</format>
                <format>CSV</format>
              </outputFormats>
              <mutationThreshold>85</mutationThreshold>
            </configuration>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
