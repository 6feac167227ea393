<?xml version='1.1' encoding='UTF-8'?>
<flow-build plugin="workflow-job@1571.vb_423c255d6d9">
  <actions>
    <org.jenkinsci.plugins.workflow.libs.LibrariesAction plugin="pipeline-groovy-lib@787.ve2fef0efdca_6">
      <libraries/>
    </org.jenkinsci.plugins.workflow.libs.LibrariesAction>
    <org.jenkinsci.plugins.workflow.cps.EnvActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
      <env class="tree-map"/>
    </org.jenkinsci.plugins.workflow.cps.EnvActionImpl>
    <hudson.tasks.junit.TestResultAction plugin="junit@1403.vd9d1413fd205">
      <descriptions class="concurrent-hash-map"/>
      <failCount>1</failCount>
      <skipCount>0</skipCount>
      <totalCount>4</totalCount>
      <healthScaleFactor>1.0</healthScaleFactor>
      <testData>
        <io.jenkins.plugins.fixdetect.pages.TestBadge_-Source plugin="fixdetect@0.2.0"/>
      </testData>
    </hudson.tasks.junit.TestResultAction>
  </actions>
  <queueId>1</queueId>
  <timestamp>1798891717853</timestamp>
  <startTime>1798891717873</startTime>
  <result>SUCCESS</result>
  <duration>7643</duration>
  <charset>UTF-8</charset>
  <keepLog>false</keepLog>
  <execution class="org.jenkinsci.plugins.workflow.cps.CpsFlowExecution">
    <result>SUCCESS</result>
    <script>
properties([fixDetectOptions(variantStages: &apos;linux&apos;, confidence: 0.9, keepBuilds: 500, allowedJobs: &apos;verify&apos;),
            fixDetectReruns(command: &apos;cp passed.txt c.xml&apos;, reports: &apos;c.xml&apos;, manual: true)])
def report(name, test, body) { writeFile file: name, text: &quot;&lt;testsuite name=&apos;s&apos;&gt;&lt;testcase classname=&apos;a.BTest&apos; name=&apos;${test}&apos;&gt;${body}&lt;/testcase&gt;&lt;/testsuite&gt;&quot; }
node {
    stage(&apos;linux&apos;) {
        int attempt = 0
        retry(2) {
            boolean fails = BUILD_NUMBER == &apos;1&apos; &amp;&amp; attempt++ == 0
            report(&apos;a.xml&apos;, &apos;c&apos;, fails ? &quot;&lt;failure type=&apos;Oops&apos; message=&apos;no&apos;/&gt;&quot; : &apos;&apos;)
            junit testResults: &apos;a.xml&apos;, skipMarkingBuildUnstable: true
            if (fails) { error &apos;again&apos; }
        }
    }
    stage(&apos;other&apos;) {
        report(&apos;b.xml&apos;, &apos;c&apos;, &quot;&lt;flakyError type=&apos;java.io.IOException&apos; message=&apos;busy&apos;/&gt;&quot;); junit &apos;b.xml&apos;
        fixDetect variant: &apos;windows&apos;, testResults: &apos;b.xml&apos;, selected: BUILD_NUMBER == &apos;2&apos;
    }
    stage(&apos;again&apos;) {
        report(&apos;passed.txt&apos;, &apos;d&apos;, &apos;&apos;)
        report(&apos;c.xml&apos;, &apos;d&apos;, BUILD_NUMBER == &apos;2&apos; ? &quot;&lt;error type=&apos;java.net.BindException&apos; message=&apos;in use&apos;/&gt;&quot; : &apos;&apos;)
        junit testResults: &apos;c.xml&apos;, skipMarkingBuildUnstable: true
        fixDetect failOn: &apos;new&apos;, variant: &apos;mac&apos;, rerun: true
    }
}</script>
    <loadedScripts class="linked-hash-map"/>
    <durabilityHint>MAX_SURVIVABILITY</durabilityHint>
    <timings class="map">
      <entry>
        <string>flowNode</string>
        <long>686444819</long>
      </entry>
      <entry>
        <string>classLoad</string>
        <long>559655194</long>
      </entry>
      <entry>
        <string>runQueue</string>
        <long>2646375371</long>
      </entry>
      <entry>
        <string>run</string>
        <long>2218590097</long>
      </entry>
      <entry>
        <string>parse</string>
        <long>575712669</long>
      </entry>
      <entry>
        <string>saveProgram</string>
        <long>513836859</long>
      </entry>
    </timings>
    <internalCalls class="sorted-set"/>
    <sandbox>true</sandbox>
    <iota>38</iota>
    <head>1:38</head>
    <done>true</done>
    <resumeBlocked>false</resumeBlocked>
    <storageDir>workflow-completed</storageDir>
  </execution>
  <completed>true</completed>
  <checkouts class="hudson.util.PersistedList"/>
</flow-build>