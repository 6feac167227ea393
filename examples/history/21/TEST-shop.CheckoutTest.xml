<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="shop.CheckoutTest" time="0.235" tests="3" errors="1" skipped="0" failures="0">
  <testcase name="emptyCartCostsNothing" classname="shop.CheckoutTest" time="0.025"/>
  <testcase name="connectsToPayments" classname="shop.CheckoutTest" time="0.169">
    <error message="pool 5f3e8e3d-2560-49e5-8046-3f8e11514627 has no connection after 130 ms" type="java.util.concurrent.TimeoutException"><![CDATA[java.util.concurrent.TimeoutException: pool 5f3e8e3d-2560-49e5-8046-3f8e11514627 has no connection after 130 ms
	at shop.Pool.acquire(Pool.java:31)
	at shop.CheckoutTest.connectsToPayments(CheckoutTest.java:25)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></error>
  </testcase>
  <testcase name="addsUpPrices" classname="shop.CheckoutTest" time="0.003"/>
</testsuite>