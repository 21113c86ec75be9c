<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wits</groupId>
    <artifactId>wits-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>wits-engine</artifactId>
  <description>Links a compiled program to a game, and ticks its agents.</description>

  <properties>
    <!-- A FaultException has no stack trace and never changes. It is made once, so that a fault allocates nothing. -->
    <errorprone.flags>-Xep:StaticAssignmentOfThrowable:OFF</errorprone.flags>
    <api.files>dev/wits/*.java,dev/wits/runtime/*.java</api.files>
    <!-- A shipped game's jars stay under 1.5 MB. The names of local variables would add a tenth to this one. -->
    <maven.compiler.debuglevel>lines,source</maven.compiler.debuglevel>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-program</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Joining texts with a StringBuilder takes less room in a class than javac's usual way. -->
          <compilerArgument>-XDstringConcat=inline</compilerArgument>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Only the API's packages need to tell a game's compiler that they are null-marked. -->
          <excludes>
            <exclude>dev/wits/runtime/*/**/package-info.class</exclude>
          </excludes>
        </configuration>
        <executions>
          <execution>
            <!-- The runtime's tests damage the conformance cases' bundles, and run them as these tests do. -->
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- Maven looks for this jar even in a build that skips the tests. -->
              <skip>false</skip>
              <excludes>
                <exclude>**/*Test.class</exclude>
              </excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
