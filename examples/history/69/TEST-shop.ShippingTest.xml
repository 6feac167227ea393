<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="shop.ShippingTest" time="0.116" tests="3" errors="0" skipped="1" failures="0">
  <testcase name="labelListsNotesInOrder" classname="shop.ShippingTest" time="0.0">
    <skipped message="flaky"/>
  </testcase>
  <testcase name="labelShowsOneNote" classname="shop.ShippingTest" time="0.009"/>
  <testcase name="ordersGetDistinctNumbers" classname="shop.ShippingTest" time="0.083"/>
</testsuite>