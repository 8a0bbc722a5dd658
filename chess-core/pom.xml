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
    <skipTests>false</skipTests>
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
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>..</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-invoker-plugin</artifactId>
          <version>3.10.1</version>
        </plugin>
      </plugins>
    </pluginManagement>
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
          <bottom>Sissa is under the MIT licence.</bottom>
          <!-- With a release set, the javadoc of JDK 17 ignores -encoding, and fails in an ASCII locale. -->
          <additionalJOption>-J-Dfile.encoding=UTF-8</additionalJOption>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- The published POM has no parent and no test dependencies. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.8.0</version>
        <configuration>
          <flattenMode>ossrh</flattenMode>
          <outputDirectory>${project.build.directory}</outputDirectory>
        </configuration>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Builds and runs the projects in src/it against the jar, unless -Dtest asks for particular tests. -->
      <id>examples</id>
      <activation>
        <property>
          <name>!test</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <configuration>
              <skipInstallation>${skipTests}</skipInstallation>
              <skipInvocation>${skipTests}</skipInvocation>
              <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
              <settingsFile>src/it/settings.xml</settingsFile>
              <mergeUserSettings>true</mergeUserSettings>
              <!-- This brings it into the user's own repository, so that a clean build downloads nothing again. -->
              <extraArtifacts>
                <artifact>org.codehaus.mojo:exec-maven-plugin:3.6.4:maven-plugin</artifact>
              </extraArtifacts>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
              <pomIncludes>
                <include>player/pom.xml</include>
                <include>referee/pom.xml</include>
              </pomIncludes>
              <goals>
                <goal>compile</goal>
                <goal>exec:exec</goal>
              </goals>
              <mavenOpts>-XX:TieredStopAtLevel=1</mavenOpts>
              <properties>
                <aether.offline.protocols>file</aether.offline.protocols>
                <sissa.version>${project.version}</sissa.version>
                <exec.outputFile>target/output.txt</exec.outputFile>
              </properties>
              <postBuildHookScript>verify.groovy</postBuildHookScript>
              <scriptVariables>
                <version>${project.version}</version>
              </scriptVariables>
              <streamLogsOnFailures>true</streamLogsOnFailures>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>install</goal>
                  <goal>run</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- Adds the Spark example, which is a large download. -->
      <id>spark</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <configuration>
              <extraArtifacts combine.children="append">
                <artifact>org.apache.spark:spark-core_2.13:4.3.0</artifact>
              </extraArtifacts>
              <pomIncludes combine.children="append">
                <include>spark/pom.xml</include>
              </pomIncludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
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
