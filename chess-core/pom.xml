<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sissa</groupId>
    <artifactId>sissa</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>chess-core</artifactId>
  <name>Sissa chess-core</name>
  <description>The rules of chess for the JVM: positions, legal moves, games, notation, PGN and perft.</description>

  <properties>
    <vector.sources>dev/sissa/chess/perft/vector/**</vector.sources>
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
      <!-- The Kryo that Spark uses. -->
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo-shaded</artifactId>
      <version>4.0.3</version>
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
        <!-- Holds the library to Android's API 26. docs/platforms.md explains each exception. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.28</version>
        <configuration>
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-26</artifactId>
            <version>0.12.0</version>
          </signature>
          <ignores>
            <!-- Desugaring supplies what API 26 lacks of these. AndroidTest forbids the methods that it leaves out. -->
            <ignore>java.lang.Record</ignore>
            <ignore>java.lang.String</ignore>
            <ignore>java.time.Duration</ignore>
            <ignore>java.util.Optional*</ignore>
            <ignore>java.util.stream.Stream</ignore>
            <!-- API 26 has invokeExact, whose signature differs at each call. -->
            <ignore>java.lang.invoke.MethodHandle</ignore>
            <!-- Only the vector code uses it, which is loaded by name. -->
            <ignore>jdk.incubator.vector.*</ignore>
          </ignores>
          <annotations>
            <annotation>dev.sissa.chess.internal.NotOnAndroid</annotation>
          </annotations>
        </configuration>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>check</goal>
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
      <!-- Builds the Javadoc, and builds and runs each project in src/it against the jar. -->
      <id>full</id>
      <build>
        <plugins>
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
            <artifactId>maven-invoker-plugin</artifactId>
            <version>3.10.1</version>
            <configuration>
              <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
              <settingsFile>src/it/settings.xml</settingsFile>
              <mergeUserSettings>true</mergeUserSettings>
              <!-- This brings them into the user's own repository, so that a clean build downloads nothing again. -->
              <extraArtifacts>
                <artifact>org.codehaus.mojo:exec-maven-plugin:3.6.4:maven-plugin</artifact>
                <artifact>com.fasterxml.jackson.core:jackson-databind:2.21.0</artifact>
                <artifact>org.apache.spark:spark-core_2.13:4.3.0</artifact>
                <artifact>org.jetbrains.kotlin:kotlin-maven-plugin:2.4.21:maven-plugin</artifact>
              </extraArtifacts>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
              <goals>
                <goal>compile</goal>
                <goal>exec:exec</goal>
              </goals>
              <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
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
      <!-- Fuzzes the readers with Jazzer instead of running the tests. -->
      <id>fuzz</id>
      <properties>
        <!-- The time for each target, and a regular expression for their names. -->
        <fuzz.seconds>120</fuzz.seconds>
        <fuzz.targets>.*</fuzz.targets>
        <test.jit/>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <test>Fuzzing</test>
              <systemPropertyVariables>
                <fuzz.seconds>${fuzz.seconds}</fuzz.seconds>
                <fuzz.targets>${fuzz.targets}</fuzz.targets>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- Runs the tests against mutants of the rules, game and notation code, with PIT. -->
      <id>mutation</id>
      <properties>
        <!-- Set as properties, so that -D can narrow a run to one package. -->
        <targetClasses>dev.sissa.chess.*</targetClasses>
        <targetTests>dev.sissa.chess.*Test</targetTests>
        <mutationThreshold>90</mutationThreshold>
        <!-- PIT reads this property too, and the slow tests kill mutants of their own. -->
        <excludedGroups/>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <!-- PIT runs the tests once unmutated itself. -->
              <skip>true</skip>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <excludedClasses>
                <class>dev.sissa.chess.book.*</class>
                <class>dev.sissa.chess.diagram.*</class>
                <class>dev.sissa.chess.engine.*</class>
                <class>dev.sissa.chess.perft.*</class>
                <class>dev.sissa.chess.proof.*</class>
                <class>dev.sissa.chess.tablebase.*</class>
              </excludedClasses>
              <excludedTestClasses>
                <class>*.ArchitectureTest</class>
                <class>*.ConcurrencyTest</class>
                <class>*.DocumentationTest</class>
                <class>*.LongGameTest</class>
                <class>*.ReleasedExamplesTest</class>
                <class>*.Shared*Test</class>
                <class>*.SmallHeapTest</class>
                <class>dev.sissa.chess.engine.*</class>
                <class>dev.sissa.chess.tablebase.*</class>
                <class>dev.sissa.chess.book.*</class>
                <class>dev.sissa.chess.diagram.*</class>
                <class>dev.sissa.chess.perft.*</class>
                <class>dev.sissa.chess.proof.*</class>
              </excludedTestClasses>
              <jvmArgs>
                <arg>-Xmx512m</arg>
                <arg>-XX:+UseSerialGC</arg>
                <!-- Each mutant discards compiled code, so the optimizing compiler never pays. -->
                <arg>-XX:TieredStopAtLevel=1</arg>
                <!-- A property that fails has killed its mutant, and need not seek a smaller example. -->
                <arg>-Djqwik.shrinking.default=OFF</arg>
              </jvmArgs>
              <outputFormats>
                <format>HTML</format>
                <format>CSV</format>
              </outputFormats>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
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
        <test.modules>--add-modules=jdk.incubator.vector</test.modules>
        <!-- Only the optimizing compiler turns the Vector API into vector instructions. -->
        <test.jit/>
      </properties>
    </profile>
  </profiles>
</project>
