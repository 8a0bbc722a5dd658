<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>puzzles</artifactId>
  <version>1</version>
  <description>A puzzle checker in Kotlin, on the class path. Run it with: mvn compile exec:exec</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <sissa.version>3.0.0</sissa.version>
    <kotlin.version>2.4.21</kotlin.version>
    <kotlin.compiler.daemon>false</kotlin.compiler.daemon>
    <sources>src/main/kotlin</sources>
    <epd>puzzles.epd</epd>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sissa</groupId>
      <artifactId>chess-core</artifactId>
      <version>${sissa.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>${kotlin.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>${sources}</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <groupId>org.jetbrains.kotlin</groupId>
        <artifactId>kotlin-maven-plugin</artifactId>
        <version>${kotlin.version}</version>
        <configuration>
          <jvmTarget>17</jvmTarget>
          <args>
            <arg>-Werror</arg>
          </args>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
          </execution>
        </executions>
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
            <argument>example.puzzles.PuzzlesKt</argument>
            <argument>${epd}</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
