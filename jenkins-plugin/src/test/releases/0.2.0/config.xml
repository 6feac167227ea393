<?xml version='1.1' encoding='UTF-8'?>
<flow-definition plugin="workflow-job@1571.vb_423c255d6d9">
  <actions>
    <org.jenkinsci.plugins.workflow.multibranch.JobPropertyTrackerAction plugin="workflow-multibranch@821.vc3b_4ea_780798">
      <jobPropertyDescriptors>
        <string>io.jenkins.plugins.fixdetect.config.RerunSettings</string>
        <string>io.jenkins.plugins.fixdetect.config.JobSettings</string>
      </jobPropertyDescriptors>
    </org.jenkinsci.plugins.workflow.multibranch.JobPropertyTrackerAction>
  </actions>
  <keepDependencies>false</keepDependencies>
  <properties>
    <io.jenkins.plugins.fixdetect.config.JobSettings plugin="fixdetect@0.2.0">
      <disabled>false</disabled>
      <allowedJobs>verify</allowedJobs>
      <variantStages>linux</variantStages>
      <confidence>0.9</confidence>
      <keepBuilds>500</keepBuilds>
    </io.jenkins.plugins.fixdetect.config.JobSettings>
    <io.jenkins.plugins.fixdetect.config.RerunSettings plugin="fixdetect@0.2.0">
      <command>cp passed.txt c.xml</command>
      <reports>c.xml</reports>
      <maxRuns>0</maxRuns>
      <maxMinutes>0</maxMinutes>
      <manual>true</manual>
    </io.jenkins.plugins.fixdetect.config.RerunSettings>
  </properties>
  <definition class="org.jenkinsci.plugins.workflow.cps.CpsFlowDefinition" plugin="workflow-cps@4263.vd2edf31c1db_0">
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
    <sandbox>true</sandbox>
  </definition>
  <triggers/>
  <disabled>false</disabled>
</flow-definition>