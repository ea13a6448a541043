<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- A user's project: it knows only the installed artifacts. .ci/packaging builds a copy of it. -->
  <groupId>com.example</groupId>
  <artifactId>consumers</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>game</module>
    <module>guice</module>
    <module>dagger</module>
    <module>spring</module>
    <module>javafx</module>
    <module>save</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <main.module>com.example.${project.artifactId}</main.module>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.gameloop</groupId>
        <artifactId>gameloop-bom</artifactId>
        <version>0.1.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- Our jars must cause no warning. Guice and Spring are automatic modules. -->
          <compilerArgs>
            <arg>-Xlint:all,-processing,-requires-automatic</arg>
            <arg>-Werror</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.6.2</version>
        <configuration>
          <rules>
            <!-- Nothing may arrive but these and what each module adds for its container. -->
            <bannedDependencies>
              <excludes>
                <exclude>*</exclude>
              </excludes>
              <includes combine.children="append">
                <include>com.example</include>
                <include>io.gameloop:gameloop-core</include>
                <include>io.gameloop:gameloop-${project.artifactId}</include>
                <include>jakarta.inject</include>
                <include>org.jspecify</include>
              </includes>
            </bannedDependencies>
          </rules>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
          <configuration>
            <executable>${java.home}/bin/java</executable>
          </configuration>
          <executions>
            <execution>
              <id>class-path</id>
              <phase>verify</phase>
              <goals>
                <goal>exec</goal>
              </goals>
              <configuration>
                <arguments>
                  <argument>-classpath</argument>
                  <classpath/>
                  <argument>${main.module}.Main</argument>
                </arguments>
              </configuration>
            </execution>
            <execution>
              <id>module-path</id>
              <phase>verify</phase>
              <goals>
                <goal>exec</goal>
              </goals>
              <configuration>
                <arguments>
                  <argument>--module-path</argument>
                  <modulepath/>
                  <argument>--module</argument>
                  <argument>${main.module}/${main.module}.Main</argument>
                </arguments>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
