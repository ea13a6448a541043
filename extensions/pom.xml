<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gameloop</groupId>
    <artifactId>gameloop-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gameloop-extensions</artifactId>
  <packaging>pom</packaging>

  <name>GameLoop extensions</name>

  <modules>
    <module>gameloop-testkit</module>
    <module>gameloop-save</module>
    <module>gameloop-swing</module>
    <module>gameloop-debugger</module>
  </modules>

  <profiles>
    <!-- Naming any profile below turns this one off, so that a program builds only what it needs. -->
    <profile>
      <id>all</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>compatibility-tests</module>
        <module>gameloop-cluster</module>
        <module>gameloop-dagger-compiler</module>
        <module>gameloop-dagger-ksp</module>
        <module>gameloop-javafx</module>
        <module>gameloop-kotlin</module>
        <module>gameloop-libgdx</module>
        <module>gameloop-micrometer</module>
      </modules>
    </profile>
    <profile>
      <id>demo</id>
    </profile>
    <profile>
      <id>play</id>
    </profile>
    <profile>
      <id>server</id>
      <modules>
        <module>gameloop-cluster</module>
      </modules>
    </profile>
  </profiles>
</project>
