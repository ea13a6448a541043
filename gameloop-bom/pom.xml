<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gameloop</groupId>
    <artifactId>gameloop-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gameloop-bom</artifactId>
  <packaging>pom</packaging>

  <name>GameLoop BOM</name>
  <description>Keeps GameLoop's artifacts at one version, and manages nothing else.</description>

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
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <updatePomFile>true</updatePomFile>
          <!-- Only the list above, without what the parent manages for our own build. -->
          <pomElements>
            <dependencyManagement>interpolate</dependencyManagement>
            <dependencies>remove</dependencies>
            <name>expand</name>
            <description>expand</description>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
