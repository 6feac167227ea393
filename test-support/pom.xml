<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.fixdetect</groupId>
    <artifactId>fixdetect-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>test-support</artifactId>
  <name>Support for tests</name>
  <description>What the tests and benchmarks of several modules need, such as a PostgreSQL server. It is not released.</description>

  <properties>
    <module.name>fixdetect.testing</module.name>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>
</project>
