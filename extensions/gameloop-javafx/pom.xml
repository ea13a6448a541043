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

  <artifactId>gameloop-javafx</artifactId>

  <name>GameLoop for JavaFX</name>
  <description>Runs a loop on the JavaFX application thread, and pauses it while its window lacks focus.</description>

  <dependencies>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-core</artifactId>
    </dependency>
    <dependency>
      <!-- An application chooses its own JavaFX: a version and a platform, or that of its JDK. -->
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-graphics</artifactId>
      <version>21.0.12</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- JavaFX can start only once in a JVM. -->
          <reuseForks>false</reuseForks>
          <systemPropertyVariables>
            <prism.order>sw</prism.order>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
