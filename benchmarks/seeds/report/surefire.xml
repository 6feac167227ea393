<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="PoolTest-2024-05-01T12:00:00" package="shop">
<properties><property name="a" value="b"/></properties>
<testcase classname="shop.PoolTest" name="drains(int)[1]" time="1,234.5"><failure type="E" message="expected: &lt;1&gt;"><![CDATA[java.lang.IllegalStateException: pool closed
	at shop.Pool.acquire(Pool.java:12)
	at shop.PoolTest.drains(PoolTest.java:7)]]></failure>
<rerunError><stackTrace>at a.B.c(B.java:1)</stackTrace></rerunError><system-out>&#x1b;[0m</system-out></testcase>
<testcase name="fills" status="notrun"><skipped/></testcase><testcase class="a.B"><flakyFailure message="m"/><time>2e3</time></testcase>
<testcase/><!-- c --><testsuite name="inner"><error message="set-up">trace</error></testsuite></testsuite></testsuites>
