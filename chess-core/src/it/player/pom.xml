<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>player</artifactId>
  <version>1</version>
  <description>A small UCI engine, and a program that lets it play itself. Run it with: mvn compile exec:exec</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <sissa.version>3.0.0</sissa.version>
    <fen>4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16</fen>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sissa</groupId>
      <artifactId>chess-core</artifactId>
      <version>${sissa.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <failOnWarning>true</failOnWarning>
          <compilerArgs>
            <arg>-Xlint:all</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <argument>--class-path</argument>
            <classpath/>
            <argument>example.player.SelfPlay</argument>
            <argument>${fen}</argument>
            <argument>6k1/6p1/8/7Q/8/8/rr6/q5NK w</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
