<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="shop.ShippingTest" time="0.141" tests="3" errors="0" skipped="0" failures="1">
  <testcase name="labelListsNotesInOrder" classname="shop.ShippingTest" time="0.002"/>
  <testcase name="labelShowsOneNote" classname="shop.ShippingTest" time="0.012"/>
  <testcase name="ordersGetDistinctNumbers" classname="shop.ShippingTest" time="0.094">
    <failure message="expected: not equal but was: &lt;17981804961&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: not equal but was: <17981804961>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:152)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertNotEquals.failEqual(AssertNotEquals.java:277)
	at org.junit.jupiter.api.AssertNotEquals.assertNotEquals(AssertNotEquals.java:119)
	at org.junit.jupiter.api.AssertNotEquals.assertNotEquals(AssertNotEquals.java:111)
	at org.junit.jupiter.api.Assertions.assertNotEquals(Assertions.java:2121)
	at shop.ShippingTest.ordersGetDistinctNumbers(ShippingTest.java:15)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></failure>
  </testcase>
</testsuite>