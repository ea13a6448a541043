<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gameloop</groupId>
    <artifactId>gameloop-examples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>match-server</artifactId>

  <name>Match server</name>
  <description>A Spring Boot server with a room for each match, played over WebSocket.</description>

  <properties>
    <!-- Maven's -Dserver.port replaces this. The placeholder is Spring's to resolve. -->
    <server.port>${SERVER_PORT:8080}</server.port>
    <debugger>false</debugger>
    <main.class>MatchServer</main.class>
    <!-- The tests spend much of their time waiting for a game that runs in real time. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- This comes first, to win over the older Selenium that Spring Boot names. -->
      <dependency>
        <groupId>org.seleniumhq.selenium</groupId>
        <artifactId>selenium-bom</artifactId>
        <version>4.53.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-dependencies</artifactId>
        <version>${spring-boot.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-spring</artifactId>
    </dependency>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-cluster</artifactId>
    </dependency>
    <dependency>
      <groupId>io.gameloop</groupId>
      <artifactId>gameloop-debugger</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-websocket</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-test</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>three-nodes</id>
      <activation>
        <property>
          <name>cluster</name>
        </property>
      </activation>
      <properties>
        <main.class>ThreeNodes</main.class>
      </properties>
    </profile>
    <profile>
      <id>server</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <inheritIo>true</inheritIo>
                  <!-- It stays empty. Without it Maven reads the console too, and takes typed lines. -->
                  <outputFile>${project.build.directory}/exec.log</outputFile>
                  <!-- Ctrl+C and SIGTERM are how a server is meant to end. -->
                  <successCodes>0,130,143</successCodes>
                  <arguments>
                    <argument>-Dserver.port=${server.port}</argument>
                    <argument>-Ddebugger=${debugger}</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>io.gameloop.examples.matchserver.${main.class}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
