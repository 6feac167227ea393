<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="shop.CheckoutTest" time="0.341" tests="3" errors="0" skipped="0" failures="0">
  <testcase name="emptyCartCostsNothing" classname="shop.CheckoutTest" time="0.095"/>
  <testcase name="connectsToPayments" classname="shop.CheckoutTest" time="0.158"/>
  <testcase name="addsUpPrices" classname="shop.CheckoutTest" time="0.005"/>
</testsuite>