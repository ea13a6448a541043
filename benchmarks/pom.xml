<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gameloop</groupId>
    <artifactId>gameloop-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gameloop-benchmarks</artifactId>

  <name>GameLoop benchmarks</name>
  <description>Measures the loop beside its peers. Only the "bench" profile builds it.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <jmh.version>1.37</jmh.version>

    <!-- See docs/performance.md. -->
    <bench.groups>all</bench.groups>
    <bench.jdks>17,25</bench.jdks>
    <bench.effort>full</bench.effort>
    <bench.skip>false</bench.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-core</artifactId>
    </dependency>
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
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>

    <dependency>
      <groupId>com.badlogicgames.ashley</groupId>
      <artifactId>ashley</artifactId>
      <version>1.7.4</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.14.0</version>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
      <version>2.3.0</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>3.6.1-stable</version>
    </dependency>
    <dependency>
      <groupId>org.agrona</groupId>
      <artifactId>agrona</artifactId>
      <version>1.23.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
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
        <configuration>
          <executable>${java.home}/bin/java</executable>
        </configuration>
        <executions>
          <execution>
            <id>generate-systems</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>${project.basedir}/src/build/java/GenerateSystems.java</argument>
                <argument>${project.build.directory}/generated-sources/systems</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/systems</sourceRoot>
            </configuration>
          </execution>
          <execution>
            <id>measure</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${bench.skip}</skip>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>io.gameloop.benchmarks.Benchmarks</argument>
                <argument>${bench.groups}</argument>
                <argument>${bench.jdks}</argument>
                <argument>${bench.effort}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
