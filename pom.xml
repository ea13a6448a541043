<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.gameloop</groupId>
  <artifactId>gameloop-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>GameLoop</name>
  <description>A game loop for the JVM whose systems come from Guice, Dagger or Spring.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <modules>
    <module>gameloop-core</module>
    <module>gameloop-guice</module>
    <module>gameloop-dagger</module>
    <module>gameloop-spring</module>
    <module>gameloop-bom</module>
    <module>extensions</module>
    <module>examples</module>
    <module>reliability</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-01T00:00:00Z</project.build.outputTimestamp>

    <dagger.version>2.60.1</dagger.version>
    <spring.version>6.2.19</spring.version>
    <spring-boot.version>3.5.16</spring-boot.version>
    <spring-boot4.version>4.2.0</spring-boot4.version>
    <jackson.version>2.21.4</jackson.version>
    <micrometer.version>1.18.0</micrometer.version>
    <postgresql.version>42.7.15</postgresql.version>
    <hikari.version>7.1.0</hikari.version>
    <junit.version>6.1.3</junit.version>

    <!-- Kotlin is compiled in Maven's own JVM, so that a build leaves no process behind. -->
    <kotlin.compiler.daemon>false</kotlin.compiler.daemon>

    <!-- A module sets this to pass more options to its tests' JVM. -->
    <test.jvm.args/>

    <!-- The "checks" profile turns the check of Android's API on. -->
    <animal.sniffer.skip>true</animal.sniffer.skip>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-guice</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-dagger</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-spring</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-dagger-compiler</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-dagger-ksp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-swing</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-javafx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-kotlin</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-libgdx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-debugger</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-save</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-cluster</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-micrometer</artifactId>
        <version>${project.version}</version>
      </dependency>

      <dependency>
        <groupId>org.jspecify</groupId>
        <artifactId>jspecify</artifactId>
        <version>1.0.1</version>
      </dependency>
      <dependency>
        <groupId>jakarta.inject</groupId>
        <artifactId>jakarta.inject-api</artifactId>
        <version>2.0.1</version>
      </dependency>
      <dependency>
        <groupId>com.google.inject</groupId>
        <artifactId>guice</artifactId>
        <version>7.0.0</version>
      </dependency>
      <dependency>
        <groupId>com.google.guava</groupId>
        <artifactId>guava</artifactId>
        <version>33.8.0-jre</version>
      </dependency>
      <dependency>
        <groupId>com.google.dagger</groupId>
        <artifactId>dagger</artifactId>
        <version>${dagger.version}</version>
      </dependency>

      <!-- Listed one by one, because these win over Spring Boot's BOM and an import would not. -->
      <dependency>
        <groupId>org.junit.jupiter</groupId>
        <artifactId>junit-jupiter</artifactId>
        <version>${junit.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit.jupiter</groupId>
        <artifactId>junit-jupiter-api</artifactId>
        <version>${junit.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit.jupiter</groupId>
        <artifactId>junit-jupiter-engine</artifactId>
        <version>${junit.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit.jupiter</groupId>
        <artifactId>junit-jupiter-params</artifactId>
        <version>${junit.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit.platform</groupId>
        <artifactId>junit-platform-commons</artifactId>
        <version>${junit.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit.platform</groupId>
        <artifactId>junit-platform-engine</artifactId>
        <version>${junit.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit.platform</groupId>
        <artifactId>junit-platform-launcher</artifactId>
        <version>${junit.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit.platform</groupId>
        <artifactId>junit-platform-testkit</artifactId>
        <version>${junit.version}</version>
      </dependency>

      <dependency>
        <groupId>org.junit-pioneer</groupId>
        <artifactId>junit-pioneer</artifactId>
        <version>2.3.0</version>
      </dependency>
      <dependency>
        <groupId>org.assertj</groupId>
        <artifactId>assertj-core</artifactId>
        <version>3.27.7</version>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>1.9.3</version>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit-pioneer</groupId>
      <artifactId>junit-pioneer</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <!--
      A build without the "checks" profile keeps its classes apart, or the next build with it
      would find them up to date and never check them.
    -->
    <directory>${project.basedir}/target/quick</directory>

    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <groupId>org.jetbrains.kotlin</groupId>
          <artifactId>kotlin-maven-plugin</artifactId>
          <version>2.4.21</version>
          <configuration>
            <!-- Users need no newer Kotlin than kotlinx.coroutines itself was built with. -->
            <languageVersion>2.2</languageVersion>
            <apiVersion>2.2</apiVersion>
            <jvmTarget>17</jvmTarget>
            <args>
              <arg>-Werror</arg>
            </args>
          </configuration>
        </plugin>
        <plugin>
          <!-- A module that must run on Android lists this plugin; see docs/building.md. -->
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>animal-sniffer-maven-plugin</artifactId>
          <version>1.28</version>
          <configuration>
            <!-- Android API 26, with the newer methods that D8 replaces in every build. -->
            <signature>
              <groupId>com.toasttab.android</groupId>
              <artifactId>gummy-bears-api-26</artifactId>
              <version>0.12.0</version>
            </signature>
            <ignores combine.children="append">
              <!-- D8 rewrites records as plain classes. -->
              <ignore>java.lang.Record</ignore>
            </ignores>
          </configuration>
          <executions>
            <execution>
              <id>android</id>
              <phase>process-classes</phase>
              <goals>
                <goal>check</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <parameters>true</parameters>
          <!-- A module's own compilerArgs and annotationProcessorPaths are added to these. -->
          <compilerArgs combine.children="append">
            <!-- Named rather than "all", so that a newer JDK brings no new failures. -->
            <arg>-Xlint:cast,deprecation,dep-ann,divzero,empty,fallthrough,overrides,rawtypes,removal,static,unchecked</arg>
          </compilerArgs>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>2.42.0</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.14.4</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.6</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <!-- Test JVMs are short-lived: the optimizing compiler would cost more than it saves. -->
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${test.jvm.args}</argLine>
          <!-- JUnit's timeout interrupts a test. This one ends a test that ignores interrupts. -->
          <forkedProcessTimeoutInSeconds>900</forkedProcessTimeoutInSeconds>
          <properties>
            <configurationParameters>
              junit.jupiter.execution.timeout.default = 120 s
              junit.jupiter.execution.timeout.mode = disabled_on_debug
              junit.jupiter.execution.timeout.threaddump.enabled = true
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <!-- Newer ones refuse, on JDK 25, the last google-java-format that runs on JDK 17. -->
        <version>3.5.0</version>
        <configuration>
          <java>
            <googleJavaFormat>
              <version>1.28.0</version>
            </googleJavaFormat>
          </java>
          <kotlin>
            <!-- The later patterns find the Gradle projects, which are in no Maven module. -->
            <includes>
              <include>src/*/kotlin/**/*.kt</include>
              <include>.ci/consumers/*/src/*/kotlin/**/*.kt</include>
              <include>examples/lantern/src/*/kotlin/**/*.kt</include>
            </includes>
            <ktlint>
              <version>1.8.0</version>
              <editorConfigOverride>
                <!-- Kotlin's own coding conventions, with the line length of our Java. -->
                <ktlint_code_style>intellij_idea</ktlint_code_style>
                <max_line_length>100</max_line_length>
              </editorConfigOverride>
            </ktlint>
          </kotlin>
        </configuration>
      </plugin>
      <plugin>
        <!-- Users get a POM with no parent, plugins or test dependencies. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.8.0</version>
        <configuration>
          <flattenMode>ossrh</flattenMode>
          <outputDirectory>${project.build.directory}</outputDirectory>
        </configuration>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!--
      Error Prone, NullAway, Spotless and Animal Sniffer. Maven turns this off whenever another
      profile of this file is on, which is all that "quick" does; -Prelease,checks has both.
    -->
    <profile>
      <id>checks</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <properties>
        <!--
          Three checks are off: games rarely need a transition's future, phases index arrays, and
          Android API 26 has no Duration.toSeconds().
        -->
        <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-(test-)?sources/.* -Xep:FutureReturnValueIgnored:OFF -Xep:EnumOrdinal:OFF -Xep:JavaDurationGetSecondsToToSeconds:OFF -XepOpt:NullAway:OnlyNullMarked=true</errorprone>
        <animal.sniffer.skip>false</animal.sniffer.skip>
      </properties>
      <build>
        <directory>${project.basedir}/target</directory>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF -XepCompilingTestOnlyCode</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>process-sources</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
    </profile>

    <!-- Adds source and Javadoc jars, and puts the licence in each jar. -->
    <profile>
      <id>release</id>
      <build>
        <directory>${project.basedir}/target/release</directory>
        <resources>
          <resource>
            <directory>src/main/resources</directory>
          </resource>
          <resource>
            <directory>${maven.multiModuleProjectDirectory}</directory>
            <targetPath>META-INF</targetPath>
            <includes>
              <include>LICENSE</include>
            </includes>
          </resource>
        </resources>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <doclint>all</doclint>
              <failOnWarnings>true</failOnWarnings>
              <quiet>true</quiet>
              <notimestamp>true</notimestamp>
              <locale>en</locale>
              <bottom>Licensed under Apache-2.0.</bottom>
              <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
              <additionalJOption>-J-XX:TieredStopAtLevel=1</additionalJOption>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Each of these compiles, and then the profile of the same name in a module runs it. -->
    <profile>
      <id>demo</id>
      <build>
        <defaultGoal>compile</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>crossroads</id>
      <build>
        <defaultGoal>compile</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>server</id>
      <build>
        <defaultGoal>compile</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>tick-server</id>
      <build>
        <defaultGoal>compile</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play</id>
      <build>
        <defaultGoal>compile</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>races</id>
      <build>
        <defaultGoal>compile</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>bench</id>
      <modules>
        <module>benchmarks</module>
      </modules>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
  </profiles>
</project>
