<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sissa</groupId>
    <artifactId>sissa</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>chess-core</artifactId>
  <name>Sissa chess-core</name>
  <description>The rules of chess for the JVM: positions, legal moves, games, notation, PGN and perft.</description>

  <properties>
    <vector.sources>dev/sissa/chess/internal/vector/**</vector.sources>
    <!-- JDK 17 cannot silence its notice about the incubator module, so there the vector code may warn. -->
    <vector.failOnWarning>false</vector.failOnWarning>
    <vector.lint>-Xlint:all</vector.lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- ArchUnit logs through SLF4J, which warns when it finds no provider. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>${vector.sources}</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>vector-compile</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>module-info.java</include>
                <include>${vector.sources}</include>
              </includes>
              <failOnWarning>${vector.failOnWarning}</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>${errorprone} ${nullaway}</arg>
                <arg>${vector.lint}</arg>
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=dev.sissa.chess=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <!-- A sentence that says it all needs no @param and @return that say it again. -->
          <doclint>all,-missing</doclint>
          <failOnWarnings>true</failOnWarnings>
          <quiet>true</quiet>
          <notimestamp>true</notimestamp>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>vectors</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <vector.failOnWarning>true</vector.failOnWarning>
        <vector.lint>-Xlint:-incubating</vector.lint>
        <argLine>--add-modules=jdk.incubator.vector</argLine>
      </properties>
    </profile>
  </profiles>
</project>
