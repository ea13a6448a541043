<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gameloop</groupId>
    <artifactId>gameloop-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>gameloop-dagger-ksp</artifactId>

  <name>GameLoop KSP processor for Dagger</name>
  <description>Generates Dagger modules from @GameSystem classes under KSP, and checks them.</description>

  <properties>
    <ksp.version>2.3.14</ksp.version>
    <test.jvm.args>-Xmx1g</test.jvm.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-dagger-compiler</artifactId>
    </dependency>
    <!-- KSP supplies its API and Kotlin's library to the processors that it runs. -->
    <dependency>
      <groupId>com.google.devtools.ksp</groupId>
      <artifactId>symbol-processing-api</artifactId>
      <version>${ksp.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.devtools.ksp</groupId>
      <artifactId>symbol-processing-aa-embeddable</artifactId>
      <version>${ksp.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.devtools.ksp</groupId>
      <artifactId>symbol-processing-common-deps</artifactId>
      <version>${ksp.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-dagger</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.dagger</groupId>
      <artifactId>dagger-compiler</artifactId>
      <version>${dagger.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.dagger</groupId>
      <artifactId>hilt-core</artifactId>
      <version>${dagger.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.dagger</groupId>
      <artifactId>hilt-compiler</artifactId>
      <version>${dagger.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <!--
                Both processors pass the same cases. They are shared as source, since a test jar
                could not be resolved in a build that skips the tests.
              -->
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../gameloop-dagger-compiler/src/test/java</root>
              </compileSourceRoots>
              <testExcludes>
                <exclude>io/gameloop/dagger/compiler/**</exclude>
              </testExcludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
