<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="shop.CheckoutTest" time="0.346" tests="3" errors="1" skipped="0" failures="0">
  <testcase name="emptyCartCostsNothing" classname="shop.CheckoutTest" time="0.061"/>
  <testcase name="connectsToPayments" classname="shop.CheckoutTest" time="0.22">
    <error message="pool d5fd1a3d-c2ac-4380-9e75-eaa952a31b7e has no connection after 130 ms" type="java.util.concurrent.TimeoutException"><![CDATA[java.util.concurrent.TimeoutException: pool d5fd1a3d-c2ac-4380-9e75-eaa952a31b7e has no connection after 130 ms
	at shop.Pool.acquire(Pool.java:30)
	at shop.CheckoutTest.connectsToPayments(CheckoutTest.java:25)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></error>
  </testcase>
  <testcase name="addsUpPrices" classname="shop.CheckoutTest" time="0.002"/>
</testsuite>