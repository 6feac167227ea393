<?xml version='1.1' encoding='UTF-8'?>
<flow-build plugin="workflow-job@1571.vb_423c255d6d9">
  <actions>
    <org.jenkinsci.plugins.workflow.cps.EnvActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
      <env class="tree-map"/>
    </org.jenkinsci.plugins.workflow.cps.EnvActionImpl>
    <hudson.tasks.junit.TestResultAction plugin="junit@1403.vd9d1413fd205">
      <descriptions class="concurrent-hash-map"/>
      <failCount>0</failCount>
      <skipCount>0</skipCount>
      <totalCount>2</totalCount>
      <healthScaleFactor>1.0</healthScaleFactor>
      <testData>
        <io.jenkins.plugins.fixdetect.pages.TestBadge_-Source plugin="fixdetect@0.1.0"/>
      </testData>
    </hudson.tasks.junit.TestResultAction>
  </actions>
  <queueId>266</queueId>
  <timestamp>1798518389105</timestamp>
  <startTime>1798518389108</startTime>
  <result>SUCCESS</result>
  <duration>472</duration>
  <charset>UTF-8</charset>
  <keepLog>false</keepLog>
  <execution class="org.jenkinsci.plugins.workflow.cps.CpsFlowExecution">
    <result>SUCCESS</result>
    <script>
properties([fixDetectOptions(variantStages: &apos;linux&apos;, confidence: 0.9, keepBuilds: 500)])
def report(name, body) { writeFile file: name, text: &quot;&lt;testsuite name=&apos;s&apos;&gt;&lt;testcase classname=&apos;a.BTest&apos; name=&apos;c&apos;&gt;${body}&lt;/testcase&gt;&lt;/testsuite&gt;&quot; }
node {
    stage(&apos;linux&apos;) { report(&apos;a.xml&apos;, BUILD_NUMBER == &apos;1&apos; ? &quot;&lt;failure type=&apos;Oops&apos; message=&apos;no&apos;/&gt;&quot; : &apos;&apos;); junit &apos;a.xml&apos; }
    stage(&apos;other&apos;) {
        report(&apos;b.xml&apos;, &quot;&lt;flakyError type=&apos;java.io.IOException&apos; message=&apos;busy&apos;/&gt;&quot;); junit &apos;b.xml&apos;
        fixDetect variant: &apos;windows&apos;, testResults: &apos;b.xml&apos;, selected: BUILD_NUMBER == &apos;2&apos;
    }
}</script>
    <loadedScripts class="linked-hash-map"/>
    <durabilityHint>MAX_SURVIVABILITY</durabilityHint>
    <timings class="map">
      <entry>
        <string>flowNode</string>
        <long>171742334</long>
      </entry>
      <entry>
        <string>classLoad</string>
        <long>5846095</long>
      </entry>
      <entry>
        <string>runQueue</string>
        <long>488051508</long>
      </entry>
      <entry>
        <string>run</string>
        <long>383576347</long>
      </entry>
      <entry>
        <string>parse</string>
        <long>20925378</long>
      </entry>
      <entry>
        <string>saveProgram</string>
        <long>92163929</long>
      </entry>
    </timings>
    <internalCalls class="sorted-set"/>
    <sandbox>true</sandbox>
    <iota>21</iota>
    <head>1:21</head>
    <done>true</done>
    <resumeBlocked>false</resumeBlocked>
    <storageDir>workflow-completed</storageDir>
  </execution>
  <completed>true</completed>
  <checkouts class="hudson.util.PersistedList"/>
</flow-build>