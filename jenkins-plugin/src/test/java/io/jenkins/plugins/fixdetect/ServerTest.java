package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.fixdetect.Jobs.analysis;
import static io.jenkins.plugins.fixdetect.Jobs.build;
import static io.jenkins.plugins.fixdetect.Jobs.freestyle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.cloudbees.plugins.credentials.CredentialsScope;
import com.cloudbees.plugins.credentials.SystemCredentialsProvider;
import com.cloudbees.plugins.credentials.impl.UsernamePasswordCredentialsImpl;
import fixdetect.testing.PostgresServer;
import hudson.FilePath;
import hudson.model.FreeStyleProject;
import hudson.util.FormValidation;
import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.recording.RecordingStatus;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
@EnabledIf(value = "fixdetect.testing.PostgresServer#isAvailable", disabledReason = "PostgreSQL is not installed")
class ServerTest {
    /** Returns the store as anyone outside Jenkins opens it. */
    private static StoredDetector useServer(PostgresServer server) throws Exception {
        String address = server.address(server.newDatabase(), PostgresServer.USER);
        SystemCredentialsProvider.getInstance()
                .getCredentials()
                .add(new UsernamePasswordCredentialsImpl(
                        CredentialsScope.SYSTEM, "db", "", PostgresServer.USER, PostgresServer.PASSWORD));
        GlobalSettings.get().setStoreCredentialsId("db");
        GlobalSettings.get().setStore(address.substring(0, address.indexOf('?')));
        return FixDetector.stored(address, Map.of("password", PostgresServer.PASSWORD));
    }

    @Test
    void aHistoryMovesToTheServerFollowsARenameAndTakesDecisionsFromOutside(JenkinsRule jenkins) throws Exception {
        FreeStyleProject job = freestyle(jenkins, "shop", "F.F.");
        build(job, 2);
        Jobs.importAll();
        StoredDetector outside = useServer(PostgresServer.shared()).job(JobName.of("shop"));
        jenkins.configRoundtrip();
        GlobalSettings global = GlobalSettings.get();
        assertThat(global.doTestStore(global.getStore(), "db").kind).isEqualTo(FormValidation.Kind.OK);
        assertThat(global.doTestStore(global.getStore() + "_unsaved", "db").getMessage())
                .contains("no such database");
        assertThat(global.doTestStore(global.getStore(), "absent").getMessage()).contains("no credentials with the id");
        assertThat(global.doTestStore(global.getStore() + "?password=hunter2", "db")
                        .getMessage())
                .contains("as credentials")
                .doesNotContain("hunter2");

        build(job);
        Jobs.importAll();
        job.renameTo("store");
        build(job);
        Issue issue = analysis(job).issues().get(0);
        outside.decide(new Decision.Assign(issue.id(), "pool team"));

        assertThat(outside.buildIds()).containsOnly("1", "2", "3", "4");
        assertThat(Jobs.store(job)).doesNotExist();
        assertThat(jenkins.createWebClient()
                        .withJavaScriptEnabled(false)
                        .getPage(job, "fixdetect")
                        .asNormalizedText())
                .contains("assigned to pool team");
        Path copy = jenkins.jenkins.getRootDir().toPath().resolve("copy.db");
        new JobHistory(job).copyTo(new FilePath(copy.toFile()));
        assertThat(FixDetector.stored(copy).analysis()).isEqualTo(outside.analysis());

        FreeStyleProject namesake = freestyle(jenkins, "shop", ".");
        build(namesake);
        assertThat(analysis(namesake).builds()).isOne();
        assertThat(outside.analysis().builds()).isEqualTo(4);
    }

    @Test
    void aBuildThatEndsWhileTheServerIsDownIsRecordedLater(JenkinsRule jenkins) throws Exception {
        PostgresServer server = new PostgresServer(false);
        StoredDetector outside = useServer(server);
        FreeStyleProject job = freestyle(jenkins, "shop", ".F");
        build(job);
        Jobs.importAll();

        server.kill();
        jenkins.assertBuildStatusSuccess(build(job));
        assertThat(RecordingStatus.of(job).getProblem())
                .contains("the server cannot be reached")
                .doesNotContain(PostgresServer.PASSWORD);
        assertThat(jenkins.createWebClient()
                        .withJavaScriptEnabled(false)
                        .getPage(job, "fixdetect")
                        .asNormalizedText())
                .contains("the server cannot be reached");
        server.start();
        Jobs.importAll();

        assertThat(outside.announcements())
                .extracting(event -> event.value().build())
                .containsExactly("2");
    }

    @Test
    void anAddressWithAPasswordIsNotSaved(JenkinsRule jenkins) {
        assertThatThrownBy(() -> GlobalSettings.get().setStore("jdbc:postgresql://127.0.0.1/db?password=x"))
                .hasMessageContaining("as credentials");
        assertThatThrownBy(() -> GlobalSettings.get().setStore("postgres://ci:x@127.0.0.1/db"))
                .hasMessageContaining("must look like");
        assertThat(GlobalSettings.get().getStore()).isEmpty();
    }
}
