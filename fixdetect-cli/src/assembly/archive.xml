<?xml version="1.0" encoding="UTF-8"?>
<!-- Laid out like the checkout, so that the manual's commands and links work in both. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <files>
    <file>
      <source>${project.basedir}/../fixdetect</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/fixdetect.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>CHANGELOG.md</include>
        <include>docs/**</include>
        <include>benchmarks/README.md</include>
        <include>benchmarks/figures/**</include>
        <include>action.yml</include>
        <include>ci/**</include>
        <include>examples/**</include>
      </includes>
      <excludes>
        <exclude>**/target/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
