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
          <startTime>1798891718590</startTime>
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
          <startTime>1798891718850</startTime>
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
          <startTime>1798891718946</startTime>
        </wf.a.TimingAction>
        <org.jenkinsci.plugins.workflow.support.steps.ExecutorStepExecution_-QueueItemActionImpl plugin="workflow-durable-task-step@1464.v2d3f5c68f84c">
          <id>2</id>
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
          <startTime>1798891719178</startTime>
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
          <startTime>1798891719251</startTime>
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
          <startTime>1798891719255</startTime>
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
          <startTime>1798891719348</startTime>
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
          <startTime>1798891719362</startTime>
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
              <string>&lt;testsuite name=&apos;s&apos;&gt;&lt;testcase classname=&apos;a.BTest&apos; name=&apos;c&apos;&gt;&lt;failure type=&apos;Oops&apos; message=&apos;no&apos;/&gt;&lt;/testcase&gt;&lt;/testsuite&gt;</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891719602</startTime>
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
          <startTime>1798891719668</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
        <wf.a.WarningAction plugin="workflow-api@1398.v67030756d3fb_">
          <result>
            <name>UNSTABLE</name>
            <ordinal>1</ordinal>
            <color>YELLOW</color>
            <completeBuild>true</completeBuild>
          </result>
          <message>1 tests failed</message>
        </wf.a.WarningAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>12</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>11</string>
        </parentIds>
        <id>12</id>
        <descriptorId>org.jenkinsci.plugins.workflow.steps.ErrorStep</descriptorId>
      </node>
      <actions>
        <cps.a.ArgumentsActionImpl plugin="workflow-cps@4263.vd2edf31c1db_0">
          <arguments>
            <entry>
              <string>message</string>
              <string>again</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891720770</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
        <wf.a.ErrorAction plugin="workflow-api@1398.v67030756d3fb_">
          <error class="hudson.AbortException">
            <detailMessage>again</detailMessage>
            <stackTrace>
              <trace>PluginClassLoader for workflow-basic-steps//org.jenkinsci.plugins.workflow.steps.ErrorStep$Execution.run(ErrorStep.java:64)</trace>
              <trace>PluginClassLoader for workflow-basic-steps//org.jenkinsci.plugins.workflow.steps.ErrorStep$Execution.run(ErrorStep.java:51)</trace>
              <trace>PluginClassLoader for workflow-step-api//org.jenkinsci.plugins.workflow.steps.SynchronousStepExecution.start(SynchronousStepExecution.java:38)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.DSL.invokeStep(DSL.java:333)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.DSL.invokeMethod(DSL.java:194)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.CpsScript.invokeMethod(CpsScript.java:124)</trace>
              <trace>java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)</trace>
              <trace>java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)</trace>
              <trace>java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)</trace>
              <trace>java.base/java.lang.reflect.Method.invoke(Method.java:569)</trace>
              <trace>org.codehaus.groovy.reflection.CachedMethod.invoke(CachedMethod.java:98)</trace>
              <trace>groovy.lang.MetaMethod.doMethodInvoke(MetaMethod.java:325)</trace>
              <trace>groovy.lang.MetaClassImpl.invokeMethod(MetaClassImpl.java:1225)</trace>
              <trace>groovy.lang.MetaClassImpl.invokeMethod(MetaClassImpl.java:1034)</trace>
              <trace>org.codehaus.groovy.runtime.callsite.PogoMetaClassSite.call(PogoMetaClassSite.java:41)</trace>
              <trace>org.codehaus.groovy.runtime.callsite.CallSiteArray.defaultCall(CallSiteArray.java:47)</trace>
              <trace>org.codehaus.groovy.runtime.callsite.AbstractCallSite.call(AbstractCallSite.java:116)</trace>
              <trace>PluginClassLoader for script-security//org.kohsuke.groovy.sandbox.impl.Checker$1.call(Checker.java:180)</trace>
              <trace>PluginClassLoader for script-security//org.kohsuke.groovy.sandbox.GroovyInterceptor.onMethodCall(GroovyInterceptor.java:23)</trace>
              <trace>PluginClassLoader for script-security//org.jenkinsci.plugins.scriptsecurity.sandbox.groovy.SandboxInterceptor.onMethodCall(SandboxInterceptor.java:163)</trace>
              <trace>PluginClassLoader for script-security//org.kohsuke.groovy.sandbox.impl.Checker$1.call(Checker.java:178)</trace>
              <trace>PluginClassLoader for script-security//org.kohsuke.groovy.sandbox.impl.Checker.checkedCall(Checker.java:182)</trace>
              <trace>PluginClassLoader for script-security//org.kohsuke.groovy.sandbox.impl.Checker.checkedCall(Checker.java:152)</trace>
              <trace>PluginClassLoader for script-security//org.kohsuke.groovy.sandbox.impl.Checker.checkedCall(Checker.java:152)</trace>
              <trace>PluginClassLoader for script-security//org.kohsuke.groovy.sandbox.impl.Checker.checkedCall(Checker.java:152)</trace>
              <trace>PluginClassLoader for workflow-cps//com.cloudbees.groovy.cps.sandbox.SandboxInvoker.methodCall(SandboxInvoker.java:17)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.LoggingInvoker.methodCall(LoggingInvoker.java:120)</trace>
              <trace>WorkflowScript.run(WorkflowScript:12)</trace>
              <trace>___cps.transform___(Native Method)</trace>
              <trace>PluginClassLoader for workflow-cps//com.cloudbees.groovy.cps.impl.ContinuationGroup.methodCall(ContinuationGroup.java:107)</trace>
              <trace>PluginClassLoader for workflow-cps//com.cloudbees.groovy.cps.impl.FunctionCallBlock$ContinuationImpl.dispatchOrArg(FunctionCallBlock.java:118)</trace>
              <trace>PluginClassLoader for workflow-cps//com.cloudbees.groovy.cps.impl.FunctionCallBlock$ContinuationImpl.fixArg(FunctionCallBlock.java:87)</trace>
              <trace>jdk.internal.reflect.GeneratedMethodAccessor18.invoke(Unknown Source)</trace>
              <trace>java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)</trace>
              <trace>java.base/java.lang.reflect.Method.invoke(Method.java:569)</trace>
              <trace>PluginClassLoader for workflow-cps//com.cloudbees.groovy.cps.impl.ContinuationPtr$ContinuationImpl.receive(ContinuationPtr.java:71)</trace>
              <trace>PluginClassLoader for workflow-cps//com.cloudbees.groovy.cps.impl.ConstantBlock.eval(ConstantBlock.java:21)</trace>
              <trace>PluginClassLoader for workflow-cps//com.cloudbees.groovy.cps.Next.step(Next.java:84)</trace>
              <trace>PluginClassLoader for workflow-cps//com.cloudbees.groovy.cps.Continuable.run0(Continuable.java:142)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.SandboxContinuable.access$001(SandboxContinuable.java:17)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.SandboxContinuable.run0(SandboxContinuable.java:48)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.CpsThread.runNextChunk(CpsThread.java:188)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.CpsThreadGroup.run(CpsThreadGroup.java:464)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.CpsThreadGroup$2.call(CpsThreadGroup.java:372)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.CpsThreadGroup$2.call(CpsThreadGroup.java:302)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.CpsVmExecutorService.lambda$wrap$4(CpsVmExecutorService.java:143)</trace>
              <trace>java.base/java.util.concurrent.FutureTask.run(FutureTask.java:264)</trace>
              <trace>hudson.remoting.SingleLaneExecutorService$1.run(SingleLaneExecutorService.java:139)</trace>
              <trace>jenkins.util.ContextResettingExecutorService$1.run(ContextResettingExecutorService.java:28)</trace>
              <trace>jenkins.security.ImpersonatingExecutorService$1.run(ImpersonatingExecutorService.java:68)</trace>
              <trace>jenkins.util.ErrorLoggingExecutorService.lambda$wrap$0(ErrorLoggingExecutorService.java:51)</trace>
              <trace>java.base/java.util.concurrent.Executors$RunnableAdapter.call(Executors.java:539)</trace>
              <trace>java.base/java.util.concurrent.FutureTask.run(FutureTask.java:264)</trace>
              <trace>java.base/java.util.concurrent.ThreadPoolExecutor.runWorker(ThreadPoolExecutor.java:1136)</trace>
              <trace>java.base/java.util.concurrent.ThreadPoolExecutor$Worker.run(ThreadPoolExecutor.java:635)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.CpsVmExecutorService$1.call(CpsVmExecutorService.java:53)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.CpsVmExecutorService$1.call(CpsVmExecutorService.java:50)</trace>
              <trace>org.codehaus.groovy.runtime.GroovyCategorySupport$ThreadCategoryInfo.use(GroovyCategorySupport.java:136)</trace>
              <trace>org.codehaus.groovy.runtime.GroovyCategorySupport.use(GroovyCategorySupport.java:275)</trace>
              <trace>PluginClassLoader for workflow-cps//org.jenkinsci.plugins.workflow.cps.CpsVmExecutorService.lambda$categoryThreadFactory$0(CpsVmExecutorService.java:50)</trace>
              <trace>java.base/java.lang.Thread.run(Thread.java:840)</trace>
            </stackTrace>
            <suppressedExceptions>
              <wf.a.ErrorAction_-ErrorId>
                <stackTrace/>
                <suppressedExceptions class="empty-list"/>
                <uuid>8780b812-67a6-4e06-982a-a85c83adea7b</uuid>
              </wf.a.ErrorAction_-ErrorId>
            </suppressedExceptions>
          </error>
        </wf.a.ErrorAction>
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
        <startId>9</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891720819</startTime>
        </wf.a.TimingAction>
        <wf.a.ErrorAction plugin="workflow-api@1398.v67030756d3fb_">
          <error class="hudson.AbortException" reference="../../../../../entry[11]/Tag/actions/wf.a.ErrorAction/error"/>
        </wf.a.ErrorAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>14</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>13</string>
        </parentIds>
        <id>14</id>
        <descriptorId>org.jenkinsci.plugins.workflow.steps.RetryStep</descriptorId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891720885</startTime>
        </wf.a.TimingAction>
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
          <startTime>1798891720905</startTime>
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
          <startTime>1798891720925</startTime>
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
        <startId>14</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891721047</startTime>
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
        <startId>8</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891721072</startTime>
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
        <startId>7</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891721080</startTime>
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
        <startId>6</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891721101</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>21</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>20</string>
        </parentIds>
        <id>21</id>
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
          <startTime>1798891721112</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>22</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>21</string>
        </parentIds>
        <id>22</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.StageStep</descriptorId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.LabelAction plugin="workflow-api@1398.v67030756d3fb_">
          <displayName>other</displayName>
        </wf.a.LabelAction>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891721115</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>23</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>22</string>
        </parentIds>
        <id>23</id>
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
          <startTime>1798891721136</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>24</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>23</string>
        </parentIds>
        <id>24</id>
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
          <startTime>1798891721152</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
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
              <boolean>false</boolean>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891721214</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>26</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>25</string>
        </parentIds>
        <id>26</id>
        <startId>22</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891724262</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>27</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>26</string>
        </parentIds>
        <id>27</id>
        <startId>21</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891724312</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>28</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>27</string>
        </parentIds>
        <id>28</id>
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
          <startTime>1798891724384</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>29</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepStartNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>28</string>
        </parentIds>
        <id>29</id>
        <descriptorId>org.jenkinsci.plugins.workflow.support.steps.StageStep</descriptorId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.LabelAction plugin="workflow-api@1398.v67030756d3fb_">
          <displayName>again</displayName>
        </wf.a.LabelAction>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891724398</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>30</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>29</string>
        </parentIds>
        <id>30</id>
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
          <startTime>1798891724468</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>31</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>30</string>
        </parentIds>
        <id>31</id>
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
              <string>&lt;testsuite name=&apos;s&apos;&gt;&lt;testcase classname=&apos;a.BTest&apos; name=&apos;d&apos;&gt;&lt;/testcase&gt;&lt;/testsuite&gt;</string>
            </entry>
          </arguments>
          <sensitiveVariables/>
          <isUnmodifiedBySanitization>true</isUnmodifiedBySanitization>
        </cps.a.ArgumentsActionImpl>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891724536</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>32</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>31</string>
        </parentIds>
        <id>32</id>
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
          <startTime>1798891724630</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>33</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepAtomNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>32</string>
        </parentIds>
        <id>33</id>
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
          <startTime>1798891724764</startTime>
        </wf.a.TimingAction>
        <s.a.LogStorageAction/>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>34</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>33</string>
        </parentIds>
        <id>34</id>
        <startId>29</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891725223</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>35</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>34</string>
        </parentIds>
        <id>35</id>
        <startId>28</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891725268</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>36</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>35</string>
        </parentIds>
        <id>36</id>
        <startId>5</startId>
      </node>
      <actions>
        <wf.a.BodyInvocationAction plugin="workflow-api@1398.v67030756d3fb_"/>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891725300</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>37</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="cps.n.StepEndNode" plugin="workflow-cps@4263.vd2edf31c1db_0">
        <parentIds>
          <string>36</string>
        </parentIds>
        <id>37</id>
        <startId>4</startId>
      </node>
      <actions>
        <wf.a.TimingAction plugin="workflow-api@1398.v67030756d3fb_">
          <startTime>1798891725345</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
  <entry>
    <string>38</string>
    <Tag plugin="workflow-support@1015.v785e5a_b_b_8b_22">
      <node class="org.jenkinsci.plugins.workflow.graph.FlowEndNode" plugin="workflow-api@1398.v67030756d3fb_">
        <parentIds>
          <string>37</string>
        </parentIds>
        <id>38</id>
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
          <startTime>1798891725376</startTime>
        </wf.a.TimingAction>
      </actions>
    </Tag>
  </entry>
</linked-hash-map>