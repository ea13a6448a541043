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

  <modules>
    <module>falling-balls</module>

    <module>crossroads</module>

    <module>match-server</module>

    <module>tick-server</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <japicmp.skip>true</japicmp.skip>
  </properties>
</project>
