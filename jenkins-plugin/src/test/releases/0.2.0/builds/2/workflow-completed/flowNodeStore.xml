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
          <startTime>1798891729271</startTime>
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
                    <entry>
                      <string>allowedJobs</string>
                      <string>verify</string>
                    </entry>
                  </arguments>
                  <interpolatedStrings/>
                </org.jenkinsci.plugins.workflow.cps.UninstantiatedDescribableWithInterpolation>
                <org.jenkinsci.plugins.workflow.cps.UninstantiatedDescribableWithInterpolation>
                  <symbol>fixDetectReruns</symbol>
                  <arguments class="linked-hash-map">
                    <entry>
                      <string>command</string>
                      <string>cp passed.txt c.xml</string>
                    </entry>
                    <entry>
                      <string>reports</string>
                      <string>c.xml</string>
                    </entry>
                    <entry>
                      <string>manual</string>
                      <boolean>true</boolean>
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
          <startTime>1798891729337</startTime>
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
          <startTime>1798891729421</startTime>
        </wf.a.TimingAction>
        <org.jenkinsci.plugins.workflow.support.steps.ExecutorStepExecution_-QueueItemActionImpl plugin="workflow-durable-task-step@1464.v2d3f5c68f84c">
          <id>4</id>
        </org.jenkinsci.plugins.workflow.support.steps.ExecutorStepExecution_-QueueItemActionImpl>
        <s.a.WorkspaceActionImpl>
          <node></node>
          <path>/tmp/jenkins/workspace/released</path>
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
          <startTime>1798891729490</startTime>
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
          <startTime>1798891729590</startTime>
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
          <startTime>1798891729610</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>8</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>7</string>
        </parentIds>
        <id>8</id>
        <descriptorId>org.jenkinsci.plugins.workflow.steps.RetryStep</descriptorId>
      </node>
      <actions>
        <s.a.LogStorageAction/>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>count</string>
              <int>2</int>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891729652</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>9</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>8</string>
        </parentIds>
        <id>9</id>
        <descriptorId>org.jenkinsci.plugins.workflow.steps.RetryStep</descriptorId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891729658</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>10</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>9</string>
        </parentIds>
        <id>10</id>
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
          <startTime>1798891729817</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>11</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>10</string>
        </parentIds>
        <id>11</id>
        <descriptorId>hudson.tasks.junit.pipeline.JUnitResultsStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>testResults</string>
              <string>a.xml</string>
            </entry>
            <entry>
              <string>skipMarkingBuildUnstable</string>
              <boolean>true</boolean>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891729897</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>12</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>11</string>
        </parentIds>
        <id>12</id>
        <startId>9</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891730032</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>13</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>12</string>
        </parentIds>
        <id>13</id>
        <startId>8</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891730088</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>14</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>13</string>
        </parentIds>
        <id>14</id>
        <startId>7</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891730113</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>15</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>14</string>
        </parentIds>
        <id>15</id>
        <startId>6</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891730184</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>16</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>15</string>
        </parentIds>
        <id>16</id>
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
          <startTime>1798891730266</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>17</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>16</string>
        </parentIds>
        <id>17</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.StageStep</descriptorId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.LabelAction plugin="workflow-api@1398.v67030756d3fb_">
          <displayName>other</displayName>
        </wf.a.LabelAction>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891730296</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>18</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>17</string>
        </parentIds>
        <id>18</id>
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
          <startTime>1798891730364</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>19</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>18</string>
        </parentIds>
        <id>19</id>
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
          <startTime>1798891730442</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>20</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>19</string>
        </parentIds>
        <id>20</id>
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
          <startTime>1798891730560</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>21</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>20</string>
        </parentIds>
        <id>21</id>
        <startId>17</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891731089</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>22</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>21</string>
        </parentIds>
        <id>22</id>
        <startId>16</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891731124</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>23</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>22</string>
        </parentIds>
        <id>23</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.StageStep</descriptorId>
      </node>
      <actions>
        <s.a.LogStorageAction/>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>name</string>
              <string>again</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891731154</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>24</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>23</string>
        </parentIds>
        <id>24</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.StageStep</descriptorId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.LabelAction plugin="workflow-api@1398.v67030756d3fb_">
          <displayName>again</displayName>
        </wf.a.LabelAction>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891731159</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>25</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>24</string>
        </parentIds>
        <id>25</id>
        <descriptorId>org.jenkinsci.plugins.workflow.steps.WriteFileStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>file</string>
              <string>passed.txt</string>
            </entry>
            <entry>
              <string>text</string>
              <string>&lt;testsuite name=&apos;s&apos;&gt;&lt;testcase classname=&apos;a.BTest&apos; name=&apos;d&apos;&gt;&lt;/testcase&gt;&lt;/testsuite&gt;</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891731203</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>26</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>25</string>
        </parentIds>
        <id>26</id>
        <descriptorId>org.jenkinsci.plugins.workflow.steps.WriteFileStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>file</string>
              <string>c.xml</string>
            </entry>
            <entry>
              <string>text</string>
              <string>&lt;testsuite name=&apos;s&apos;&gt;&lt;testcase classname=&apos;a.BTest&apos; name=&apos;d&apos;&gt;&lt;error type=&apos;java.net.BindException&apos; message=&apos;in use&apos;/&gt;&lt;/testcase&gt;&lt;/testsuite&gt;</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891731270</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>27</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>26</string>
        </parentIds>
        <id>27</id>
        <descriptorId>hudson.tasks.junit.pipeline.JUnitResultsStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>testResults</string>
              <string>c.xml</string>
            </entry>
            <entry>
              <string>skipMarkingBuildUnstable</string>
              <boolean>true</boolean>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891731329</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>28</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>27</string>
        </parentIds>
        <id>28</id>
        <descriptorId>io.jenkins.plugins.fixdetect.steps.FixDetectStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>variant</string>
              <string>mac</string>
            </entry>
            <entry>
              <string>rerun</string>
              <boolean>true</boolean>
            </entry>
            <entry>
              <string>failOn</string>
              <string>new</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891731458</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>29</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>28</string>
        </parentIds>
        <id>29</id>
        <startId>24</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891735594</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>30</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>29</string>
        </parentIds>
        <id>30</id>
        <startId>23</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891735667</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>31</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>30</string>
        </parentIds>
        <id>31</id>
        <startId>5</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891735688</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>32</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>31</string>
        </parentIds>
        <id>32</id>
        <startId>4</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891735752</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>33</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="org.jenkinsci.plugins.workflow.graph.FlowEndNode" plugin="workflow-api@1398.v67030756d3fb_">
        <parentIds>
          <string>32</string>
        </parentIds>
        <id>33</id>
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
          <startTime>1798891735784</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
</linked-hash-map>