package io.jenkins.plugins.fixdetect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.cloudbees.plugins.credentials.CredentialsScope;
import com.cloudbees.plugins.credentials.SystemCredentialsProvider;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import hudson.ProxyConfiguration;
import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.model.Result;
import hudson.model.Run;
import hudson.security.ACL;
import hudson.security.ACLContext;
import hudson.util.FormValidation;
import hudson.util.Secret;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.NotificationRule;
import io.jenkins.plugins.fixdetect.config.SlackChannel;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import jenkins.model.Jenkins;
import jenkins.scm.api.SCMHead;
import jenkins.scm.api.mixin.ChangeRequestSCMHead;
import org.jenkinsci.plugins.plaincredentials.impl.StringCredentialsImpl;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.MockAuthorizationStrategy;
import org.jvnet.hudson.test.TestExtension;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

/** The core's tests cover what is sent. These cover that Jenkins sends it, and with which secrets. */
@WithJenkins
class NotificationsTest {
    private record Write(String path, String login, String signature, String body) {}

    private final BlockingQueue<Write> writes = new LinkedBlockingQueue<>();
    private final List<String> hosts = new CopyOnWriteArrayList<>();
    private volatile CompletableFuture<?> answering = CompletableFuture.completedFuture(null);
    private HttpServer server;
    private String url;

    @BeforeEach
    void startServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
        url = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stopServer() {
        answering.complete(null);
        server.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        answering.join();
        hosts.add(String.valueOf(exchange.getRequestURI().getAuthority()));
        boolean reads = exchange.getRequestMethod().equals("GET");
        String path = exchange.getRequestURI().getPath();
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        if (!reads) {
            writes.add(new Write(
                    path,
                    exchange.getRequestHeaders().getFirst("Authorization"),
                    exchange.getRequestHeaders().getFirst("X-Fixdetect-Signature-256"),
                    body));
        }
        byte[] answer = (reads && !path.endsWith("/1") ? "[]" : """
                {"id": 1, "state": "open", "url": "URL/repos/acme/shop/issues/1", "html_url": "URL/acme/shop/issues/1"}""".replace("URL", url)).getBytes(UTF_8);
        exchange.sendResponseHeaders(200, answer.length);
        exchange.getResponseBody().write(answer);
        exchange.close();
    }

    private Write nextTo(String path) throws InterruptedException {
        while (true) {
            Write write = writes.poll(2, TimeUnit.MINUTES);
            assertThat(write).as(path).isNotNull();
            if (write.path.equals(path)) {
                return write;
            }
        }
    }

    private static String secret(String id, String text) {
        SystemCredentialsProvider.getInstance()
                .getCredentials()
                .add(new StringCredentialsImpl(CredentialsScope.SYSTEM, id, "", Secret.fromString(text)));
        return id;
    }

    private NotificationRule rule() {
        NotificationRule rule = new NotificationRule("shop");
        rule.setGitHubApi(url);
        rule.setGitHubRepository("acme/shop");
        rule.setGitHubCredentialsId(secret("github", "t0ken"));
        return rule;
    }

    @Test
    @Timeout(300)
    void aRuleSurvivesItsFormAndIsCarriedOutWithoutHoldingUpBuilds(JenkinsRule jenkins) throws Exception {
        NotificationRule rule = rule();
        rule.setGitHubTickets(true);
        rule.setMinRedBuilds(2);
        rule.setWebhookCredentialsId(secret("hook", url + "/hidden-hook"));
        rule.setWebhookSecretCredentialsId(secret("key", "k3y"));
        rule.setSlackChannels(List.of(new SlackChannel("", secret("slack", url + "/hidden-channel"))));
        GlobalSettings.get().setNotifications(List.of(rule));
        jenkins.configRoundtrip();
        assertThat(GlobalSettings.get().getNotifications())
                .singleElement()
                .isNotSameAs(rule)
                .usingRecursiveComparison()
                .isEqualTo(rule);

        Jobs.build(Jobs.freestyle(jenkins, "other", ".N"), 3);
        FreeStyleProject job = Jobs.freestyle(jenkins, "shop", ".F");
        answering = new CompletableFuture<>();
        Jobs.build(job, 3);
        assertThat(Jobs.analysis(job).builds()).isEqualTo(3);
        assertThat(job.getLastBuild().getResult()).isEqualTo(Result.SUCCESS);
        answering.complete(null);

        List<Write> all = new ArrayList<>();
        while (all.stream().map(Write::path).distinct().count() < 3
                || Jobs.analysis(job).issues().get(0).triage().ticket().isEmpty()) {
            Optional.ofNullable(writes.poll(100, TimeUnit.MILLISECONDS)).ifPresent(all::add);
        }
        all.sort(Comparator.comparing(Write::path));
        assertThat(all)
                .satisfiesExactly(
                        slack -> assertThat(slack.body).contains("A test is broken"),
                        hook -> assertThat(hook.signature + hook.body)
                                .startsWith("sha256=")
                                .contains("\"job\":\"shop\""),
                        ticket -> assertThat(ticket.login + ticket.body)
                                .startsWith("Bearer t0ken")
                                .contains(Jobs.TEST));
        assertThat(jenkins.createWebClient().goTo("configure").getWebResponse().getContentAsString())
                .doesNotContain("t0ken", "hidden-", "k3y");

        NotificationRule.DescriptorImpl form = new NotificationRule.DescriptorImpl();
        assertThat(form.doTestWebhook(secret("unsaved", url + "/hidden-other"), "key").kind)
                .isEqualTo(FormValidation.Kind.OK);
        assertThat(nextTo("/hidden-other").signature).startsWith("sha256=");
        assertThat(List.of(
                        form.doTestGitHub("acme/shop", url, "github", true),
                        form.doTestGitHub("acme/shop", "http://ci:t0ken@127.0.0.1", "github", true),
                        form.doTestJira(url, "SHOP", "", "", ""),
                        new SlackChannel.DescriptorImpl().doTest("github")))
                .allMatch(result -> result.kind == FormValidation.Kind.ERROR)
                .map(FormValidation::getMessage)
                .containsExactly(
                        "GitHub gave an answer that is not of its API; check its address.",
                        "Give a login as credentials, and not in an address.",
                        "No credentials are chosen.",
                        "Slack needs an http or https address.");

        try (ACLContext unused = ACL.as2(Jenkins.ANONYMOUS2)) {
            jenkins.jenkins.setAuthorizationStrategy(new MockAuthorizationStrategy()
                    .grant(Jenkins.READ)
                    .everywhere()
                    .toEveryone());
            assertThat(new SlackChannel.DescriptorImpl().doFillCredentialsIdItems(""))
                    .noneMatch(option -> option.value.equals("slack"));
        }
    }

    @Test
    void aPullRequestGetsTheGatesReasonsThroughJenkinsProxy(JenkinsRule jenkins) throws Exception {
        NotificationRule rule = rule();
        rule.setGitHubComments(true);
        GlobalSettings.get().setNotifications(List.of(rule));
        jenkins.jenkins.setProxy(
                new ProxyConfiguration("127.0.0.1", server.getAddress().getPort()));

        Run<?, ?> run = Jobs.run(
                jenkins.createProject(WorkflowJob.class, "shop"),
                "node {" + Jobs.publish('F') + "fixDetect failOn: 'new' }");

        assertThat(run.getResult()).isEqualTo(Result.FAILURE);
        assertThat(nextTo("/repos/acme/shop/issues/12/comments").body).contains("fails the gate", Jobs.TEST);
        assertThat(hosts).as("a request to a proxy names its host").doesNotContain("null");
        rule.setJiraUrl(url);
        assertThatThrownBy(() -> GlobalSettings.get().setNotifications(List.of(rule)))
                .hasMessageContaining("key of a project");
    }

    @TestExtension("aPullRequestGetsTheGatesReasonsThroughJenkinsProxy")
    public static final class EveryJobIsAPullRequest extends SCMHead.HeadByItem {
        @Override
        public SCMHead getHead(Item item) {
            return new PullRequest();
        }
    }

    private static final class PullRequest extends SCMHead implements ChangeRequestSCMHead {
        private static final long serialVersionUID = 1L;

        PullRequest() {
            super("PR-12");
        }

        @Override
        public String getId() {
            return "12";
        }

        @Override
        public SCMHead getTarget() {
            return new SCMHead("main");
        }
    }
}
