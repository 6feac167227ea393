<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="shop.CheckoutTest" time="0.207" tests="3" errors="1" skipped="0" failures="0">
  <testcase name="emptyCartCostsNothing" classname="shop.CheckoutTest" time="0.052">
    <error message="No value present" type="java.util.NoSuchElementException"><![CDATA[java.util.NoSuchElementException: No value present
	at java.base/java.util.Optional.orElseThrow(Optional.java:377)
	at shop.Cart.total(Cart.java:14)
	at shop.CheckoutTest.emptyCartCostsNothing(CheckoutTest.java:18)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></error>
  </testcase>
  <testcase name="connectsToPayments" classname="shop.CheckoutTest" time="0.087"/>
  <testcase name="addsUpPrices" classname="shop.CheckoutTest" time="0.005"/>
</testsuite>