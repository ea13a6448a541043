<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gameloop</groupId>
    <artifactId>gameloop-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gameloop-examples</artifactId>
  <packaging>pom</packaging>

  <name>GameLoop examples</name>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <profiles>
    <!-- Naming any profile below turns this one off, so that a program builds only what it needs. -->
    <profile>
      <id>all</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>falling-balls</module>
        <module>crossroads</module>
        <module>match-server</module>
        <module>tick-server</module>
      </modules>
    </profile>
    <profile>
      <id>demo</id>
      <modules>
        <module>falling-balls</module>
      </modules>
    </profile>
    <profile>
      <id>play</id>
      <modules>
        <module>falling-balls</module>
      </modules>
    </profile>
    <profile>
      <id>crossroads</id>
      <modules>
        <module>crossroads</module>
      </modules>
    </profile>
    <profile>
      <id>server</id>
      <modules>
        <module>match-server</module>
      </modules>
    </profile>
    <profile>
      <id>tick-server</id>
      <modules>
        <module>tick-server</module>
      </modules>
    </profile>
    <profile>
      <id>bench</id>
      <modules>
        <module>falling-balls</module>
      </modules>
    </profile>
    <profile>
      <id>release</id>
    </profile>
  </profiles>
</project>
