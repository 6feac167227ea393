package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.Strings;
import java.util.Set;

/** The platforms, test frameworks and libraries that are most often seen in JVM and .NET traces. */
public final class LibraryFrames {
    private static final Set<String> PACKAGES = Strings.wordSet("""
            java javax jakarta jdk sun com.sun android androidx com.android dalvik libcore
            kotlin kotlinx scala groovy groovyjarjarasm clojure org.codehaus org.jetbrains com.intellij
            junit org.junit org.opentest4j org.testng org.hamcrest org.assertj org.spockframework spock org.scalatest
            org.scalactic org.specs2 munit io.kotest io.cucumber cucumber net.jqwik org.awaitility com.jayway
            org.mockito io.mockk org.easymock org.powermock org.jmock mockit org.robolectric org.testcontainers
            org.openqa com.codeborne com.microsoft.playwright io.restassured com.github.tomakehurst org.skyscreamer
            org.xmlunit com.tngtech com.carrotsearch org.jacoco org.gradle worker.org.gradle
            net.bytebuddy net.sf.cglib javassist org.objenesis org.objectweb org.aspectj dagger
            org.apache org.eclipse org.springframework org.hibernate org.jboss org.glassfish io.quarkus io.smallrye
            io.micronaut io.vertx io.netty io.grpc io.ktor io.undertow io.reactivex io.micrometer io.opentelemetry
            reactor rx akka cats zio okhttp3 okio retrofit2 feign com.squareup
            com.google.common com.google.gson com.google.inject com.google.protobuf com.google.api com.google.cloud
            com.fasterxml tools.jackson org.yaml org.json org.xml org.w3c org.slf4j ch.qos org.bouncycastle picocli
            com.zaxxer org.h2 org.hsqldb org.sqlite org.postgresql com.mysql org.mariadb oracle com.microsoft.sqlserver
            com.mongodb redis.clients io.lettuce org.jooq org.flywaydb liquibase com.rabbitmq org.elasticsearch
            com.amazonaws software.amazon com.azure com.github.dockerjava com.github.benmanes
            System Microsoft NUnit Xunit FluentAssertions Shouldly Moq NSubstitute Castle Newtonsoft Npgsql Polly
            """);
    private static final int MAX_SEGMENTS = 3;

    private LibraryFrames() {}

    public static boolean contains(Frame frame) {
        if (frame.origin() != Frame.Origin.BY_NAME) {
            return frame.origin() == Frame.Origin.LIBRARY;
        }
        String owner = frame.owner();
        int end = owner.indexOf('.');
        for (int segments = 1; segments <= MAX_SEGMENTS && end >= 0; segments++) {
            if (PACKAGES.contains(owner.substring(0, end))) {
                return true;
            }
            end = owner.indexOf('.', end + 1);
        }
        return false;
    }
}
