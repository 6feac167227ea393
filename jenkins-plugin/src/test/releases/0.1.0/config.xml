<?xml version='1.1' encoding='UTF-8'?>
<flow-definition plugin="workflow-job@1571.vb_423c255d6d9">
  <actions>
    <org.jenkinsci.plugins.workflow.multibranch.JobPropertyTrackerAction plugin="workflow-multibranch@821.vc3b_4ea_780798">
      <jobPropertyDescriptors>
        <string>io.jenkins.plugins.fixdetect.config.JobSettings</string>
      </jobPropertyDescriptors>
    </org.jenkinsci.plugins.workflow.multibranch.JobPropertyTrackerAction>
  </actions>
  <keepDependencies>false</keepDependencies>
  <properties>
    <io.jenkins.plugins.fixdetect.config.JobSettings plugin="fixdetect@0.1.0">
      <disabled>false</disabled>
      <referenceJob></referenceJob>
      <mainBranch></mainBranch>
      <variantStages>linux</variantStages>
      <confidence>0.9</confidence>
      <keepBuilds>500</keepBuilds>
    </io.jenkins.plugins.fixdetect.config.JobSettings>
  </properties>
  <definition class="org.jenkinsci.plugins.workflow.cps.CpsFlowDefinition" plugin="workflow-cps@4263.vd2edf31c1db_0">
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
    <sandbox>true</sandbox>
  </definition>
  <triggers/>
  <disabled>false</disabled>
</flow-definition>