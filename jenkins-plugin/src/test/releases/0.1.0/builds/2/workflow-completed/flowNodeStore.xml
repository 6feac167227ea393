<?xml version="1.1" encoding="UTF-8"?>
<linked-hash-map>
  <entry>
    <string>2</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="org.jenkinsci.plugins.workflow.graph.FlowStartNode" plugin="workflow-api@1398.v67030756d3fb_">
        <parentIds/>
        <id>2</id>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389133</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>3</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>2</string>
        </parentIds>
        <id>3</id>
        <descriptorId>org.jenkinsci.plugins.workflow.multibranch.JobPropertyStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>properties</string>
              <list>
                <org.jenkinsci.plugins.workflow.cps.UninstantiatedDescribableWithInterpolation>
                  <symbol>fixDetectOptions</symbol>
                  <arguments class="linked-hash-map">
                    <entry>
                      <string>variantStages</string>
                      <string>linux</string>
                    </entry>
                    <entry>
                      <string>confidence</string>
                      <big-decimal>0.9</big-decimal>
                    </entry>
                    <entry>
                      <string>keepBuilds</string>
                      <int>500</int>
                    </entry>
                  </arguments>
                  <interpolatedStrings/>
                </org.jenkinsci.plugins.workflow.cps.UninstantiatedDescribableWithInterpolation>
              </list>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389156</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>4</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>3</string>
        </parentIds>
        <id>4</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.ExecutorStep</descriptorId>
      </node>
      <actions>
        <s.a.LogStorageAction/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389181</startTime>
        </wf.a.TimingAction>
        <org.jenkinsci.plugins.workflow.support.steps.ExecutorStepExecution_-QueueItemActionImpl plugin="workflow-durable-task-step@1464.v2d3f5c68f84c">
          <id>267</id>
        </org.jenkinsci.plugins.workflow.support.steps.ExecutorStepExecution_-QueueItemActionImpl>
        <s.a.WorkspaceActionImpl>
          <node>agent</node>
          <path>workspace/released</path>
          <labels class="sorted-set"/>
        </s.a.WorkspaceActionImpl>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>5</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>4</string>
        </parentIds>
        <id>5</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.ExecutorStep</descriptorId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389214</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>6</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>5</string>
        </parentIds>
        <id>6</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.StageStep</descriptorId>
      </node>
      <actions>
        <s.a.LogStorageAction/>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>name</string>
              <string>linux</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389244</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>7</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>6</string>
        </parentIds>
        <id>7</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.StageStep</descriptorId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.LabelAction plugin="workflow-api@1398.v67030756d3fb_">
          <displayName>linux</displayName>
        </wf.a.LabelAction>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389250</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>8</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>7</string>
        </parentIds>
        <id>8</id>
        <descriptorId>org.jenkinsci.plugins.workflow.steps.WriteFileStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>file</string>
              <string>a.xml</string>
            </entry>
            <entry>
              <string>text</string>
              <string>&lt;testsuite name=&apos;s&apos;&gt;&lt;testcase classname=&apos;a.BTest&apos; name=&apos;c&apos;&gt;&lt;/testcase&gt;&lt;/testsuite&gt;</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389285</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>9</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>8</string>
        </parentIds>
        <id>9</id>
        <descriptorId>hudson.tasks.junit.pipeline.JUnitResultsStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>testResults</string>
              <string>a.xml</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389316</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>10</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>9</string>
        </parentIds>
        <id>10</id>
        <startId>7</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389345</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>11</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>10</string>
        </parentIds>
        <id>11</id>
        <startId>6</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389368</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>12</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>11</string>
        </parentIds>
        <id>12</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.StageStep</descriptorId>
      </node>
      <actions>
        <s.a.LogStorageAction/>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>name</string>
              <string>other</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389382</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>13</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>12</string>
        </parentIds>
        <id>13</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.StageStep</descriptorId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.LabelAction plugin="workflow-api@1398.v67030756d3fb_">
          <displayName>other</displayName>
        </wf.a.LabelAction>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389386</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>14</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>13</string>
        </parentIds>
        <id>14</id>
        <descriptorId>org.jenkinsci.plugins.workflow.steps.WriteFileStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>file</string>
              <string>b.xml</string>
            </entry>
            <entry>
              <string>text</string>
              <string>&lt;testsuite name=&apos;s&apos;&gt;&lt;testcase classname=&apos;a.BTest&apos; name=&apos;c&apos;&gt;&lt;flakyError type=&apos;java.io.IOException&apos; message=&apos;busy&apos;/&gt;&lt;/testcase&gt;&lt;/testsuite&gt;</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389417</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>15</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>14</string>
        </parentIds>
        <id>15</id>
        <descriptorId>hudson.tasks.junit.pipeline.JUnitResultsStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>testResults</string>
              <string>b.xml</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389444</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>16</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>15</string>
        </parentIds>
        <id>16</id>
        <descriptorId>io.jenkins.plugins.fixdetect.steps.FixDetectStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>variant</string>
              <string>windows</string>
            </entry>
            <entry>
              <string>testResults</string>
              <string>b.xml</string>
            </entry>
            <entry>
              <string>selected</string>
              <boolean>true</boolean>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389480</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>17</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>16</string>
        </parentIds>
        <id>17</id>
        <startId>13</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389522</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>18</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>17</string>
        </parentIds>
        <id>18</id>
        <startId>12</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389535</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>19</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>18</string>
        </parentIds>
        <id>19</id>
        <startId>5</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389539</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>20</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>19</string>
        </parentIds>
        <id>20</id>
        <startId>4</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389557</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>21</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="org.jenkinsci.plugins.workflow.graph.FlowEndNode" plugin="workflow-api@1398.v67030756d3fb_">
        <parentIds>
          <string>20</string>
        </parentIds>
        <id>21</id>
        <startId>2</startId>
        <result>
          <name>SUCCESS</name>
          <ordinal>0</ordinal>
          <color>BLUE</color>
          <completeBuild>true</completeBuild>
        </result>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798518389561</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
</linked-hash-map>