package io.fixdetect.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fixdetect.testing.PostgresServer;
import io.fixdetect.FixDetector;
import io.fixdetect.cli.notify.GitHubServer;
import io.fixdetect.cli.notify.JiraServer;
import io.fixdetect.cli.notify.Job;
import io.fixdetect.cli.notify.Receiver;
import io.fixdetect.cli.notify.StandIn;
import io.fixdetect.cli.notify.StandIn.Fault;
import io.fixdetect.cli.notify.TicketServer;
import io.fixdetect.model.Decision;
import io.fixdetect.model.JobName;
import io.fixdetect.model.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class NotifyCommandTest {
    private static final String HOOK = "/hook/very-secret";

    @TempDir
    private Path folder;

    private final Receiver receiver = new Receiver();
    private Path store;
    private Job job;

    @BeforeEach
    void createJob() {
        store = folder.resolve("ci.db");
        job = new Job(FixDetector.stored(store).job(JobName.of("unit")));
    }

    @AfterEach
    void noRuleWasBroken() {
        receiver.close();
        assertThat(receiver.breaches).isEmpty();
    }

    private Object[] arguments(List<String> more) {
        return Stream.concat(
                        Stream.of("notify", "--store", store.toString(), "--webhook", receiver.url() + HOOK),
                        more.stream())
                .toArray();
    }

    private Cli send(String... more) {
        return Cli.run(arguments(List.of(more)));
    }

    private static List<String> changes(Stream<JsonNode> events) {
        return events.map(event ->
                        event.get("issue").asString() + " " + event.get("to").asString())
                .toList();
    }

    /** A repeat has the same id. */
    private void assertAllEventsCameInOrder() {
        Set<JsonNode> ids = new HashSet<>();
        assertThat(changes(receiver.at(HOOK).stream().filter(event -> ids.add(event.get("id")))))
                .isNotEmpty()
                .isEqualTo(changes(
                        Cli.json("log", "--store", store).get("announcements").valueStream()));
    }

    @Test
    void eachDestinationGetsEachEventOnceAndSigned() throws Exception {
        job.build("", "a", "ab").buildUntil('a', State.FIXED, "");
        job.store.decide(new Decision.Assign(job.id('a'), "ann"));
        assertThat(send().done().out()).startsWith("Sent event 1 of job unit to the webhook");
        assertAllEventsCameInOrder();
        int events = receiver.requests.size();
        assertThat(send().done().out()).isEqualTo("There is nothing to send.\n");
        assertThat(receiver.requests)
                .hasSize(events)
                .noneMatch(request -> request.headers().containsKey("X-Fixdetect-Signature-256"));
        assertThat(receiver.requests.get(0).body())
                .contains(
                        "\"from\":null",
                        "\"job\":\"unit\"",
                        "\"owners\":[\"ann\"]",
                        "\"url\":\"https://ci.example/2\"");

        Cli.runWith(
                        Map.of("OTHER", receiver.url() + "/other", "FIXDETECT_WEBHOOK_SECRET", "key"),
                        arguments(List.of("--webhook", "OTHER")))
                .done();
        assertThat(receiver.at("/other")).isEqualTo(receiver.at(HOOK));
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec("key".getBytes(UTF_8), "HmacSHA256"));
        assertThat(receiver.requests.subList(events, 2 * events))
                .allSatisfy(request -> assertThat(request.headers().get("X-Fixdetect-Signature-256"))
                        .isEqualTo("sha256="
                                + HexFormat.of()
                                        .formatHex(mac.doFinal(request.body().getBytes(UTF_8)))));
        assertThat(new String(Files.readAllBytes(store), UTF_8)).doesNotContain("very-secret");
    }

    @Test
    void idsDifferBetweenJobsAndStores() {
        job.build("", "a");
        new Job(job.store.job(JobName.of("e2e"))).build("", "a");
        send().done();
        store = folder.resolve("other.db");
        new Job(FixDetector.stored(store).job(JobName.of("unit"))).build("", "a");
        send().done();
        assertThat(receiver.at(HOOK))
                .map(event -> event.get("id").asString())
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void whatFailsIsSentByTheNextCallInOrder() {
        job.build("", "a", "ab", "abc");
        Iterator<Fault> faults =
                List.of(Fault.RATE_LIMIT, Fault.SILENCE_AFTER, Fault.NONE).iterator();
        receiver.faults = request -> faults.hasNext() ? faults.next() : Fault.ERROR_BEFORE;
        Cli failed = send("--timeout", "1s");
        assertThat(failed.status()).isEqualTo(2);
        assertThat(failed.err())
                .contains("status 500", "2 events were not delivered")
                .doesNotContain("very-secret");

        receiver.faults = request -> Fault.NONE;
        assertThat(send().done().out().lines()).hasSize(2);
        assertAllEventsCameInOrder();
    }

    @Test
    void anImportAndADryRunSendNothing() {
        try (GitHubServer gitHub = new GitHubServer()) {
            List<String> all = new ArrayList<>(gitHub.options());
            all.addAll(List.of("--slack", receiver.url() + "/services/a", "--min-red-builds", "1"));
            Cli.run("import", "--store", store, "--job", "old", Cli.EXAMPLE).done();
            assertThat(Cli.runWith(gitHub.variables(), arguments(all)).done().out())
                    .isEqualTo("There is nothing to send.\n");

            long version = job.build("", "a").store.version();
            all.add("--dry-run");
            assertThat(Cli.runWith(gitHub.variables(), arguments(all))
                            .done()
                            .out()
                            .lines())
                    .map(line -> line.substring(0, 10))
                    .containsExactly("Would open", "Would send", "Would tell");
            assertThat(job.store.version()).isEqualTo(version);
            assertThat(gitHub.writes()).isEmpty();
            assertThat(receiver.requests).isEmpty();
        }
    }

    @Test
    void mistakesAreRefusedWithoutRepeatingASecret() {
        job.build("", "a");
        Cli.run("notify", "--store", store).assertRefused("name where to send to");
        send("--slack", "ann=UNSET").assertRefused("the variable UNSET is not set");
        send("--github", "acme/shop").assertRefused("GITHUB_TOKEN");
        send("--jira", receiver.url(), "--github", "acme/shop").assertRefused("either");
        send("--min-retries", "0").assertRefused("at least 1");
        for (Cli refused : List.of(
                send("--slak", receiver.url() + HOOK),
                send("--webhook", "ftp://127.0.0.1" + HOOK),
                send("--webhook", receiver.url() + HOOK + " x"),
                Cli.runWith(
                        Map.of("GITHUB_API_URL", receiver.url(), "GITHUB_TOKEN", "very-secret\nx"),
                        arguments(List.of("--github", "acme/shop"))))) {
            refused.assertRefused("fixdetect: ");
            assertThat(refused.err()).doesNotContain("very-secret");
        }
        assertThat(receiver.requests).isEmpty();
    }

    @Test
    void aCommentThatFailsChangesNeitherTheGateNorTheRecord() throws IOException {
        try (GitHubServer gitHub = new GitHubServer()) {
            Map<String, String> variables = new HashMap<>(gitHub.variables());
            variables.putAll(Map.of(
                    "GITHUB_ACTIONS",
                    "true",
                    "GITHUB_REPOSITORY",
                    "acme/shop",
                    "GITHUB_REF",
                    "refs/pull/1/merge",
                    "GITHUB_RUN_ID",
                    "5",
                    "GITHUB_JOB",
                    "unit"));
            Cli passed = Cli.runWith(
                            variables,
                            "record",
                            "--store",
                            store,
                            "--comment",
                            "--fail-on",
                            "new",
                            Cli.report(folder.resolve("a.xml"), 9, 0))
                    .done();
            assertThat(passed.err()).contains("warning: the comment on the pull request was not updated", "404");
            assertThat(FixDetector.stored(store).buildIds()).containsExactly("5");

            TicketServer.Ticket request = gitHub.add();
            variables.put("GITHUB_RUN_ID", "6");
            assertThat(Cli.runWith(
                                    variables,
                                    "record",
                                    "--store",
                                    store,
                                    "--comment",
                                    "--fail-on",
                                    "new",
                                    Cli.report(folder.resolve("a.xml"), 9, 1))
                            .status())
                    .isOne();
            assertThat(request.texts()).singleElement().asString().contains("a.BTest#t0", "fails the gate");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void callsAtOnceSendEverythingOnce(boolean onServer) throws Exception {
        assumeTrue(!onServer || PostgresServer.isAvailable(), "PostgreSQL is not installed");
        job.build("", "a", "a", "a", "ab", "b", "ab");
        ExecutorService threads = Executors.newCachedThreadPool();
        try (JiraServer jira = new JiraServer(true)) {
            Map<String, String> variables = new HashMap<>(jira.variables());
            List<String> all = new ArrayList<>(jira.options());
            all.addAll(List.of("--slack", receiver.url() + "/services/a"));
            Object[] arguments = arguments(all);
            if (onServer) {
                PostgresServer server = PostgresServer.shared();
                arguments[2] = server.address(server.newDatabase(), PostgresServer.USER);
                variables.put("PGPASSWORD", PostgresServer.PASSWORD);
                Cli.runWith(variables, "import", "--store", arguments[2], store).done();
            }
            Callable<Cli> call = () -> Cli.runWith(variables, arguments);
            for (Future<Cli> each : threads.invokeAll(Collections.nCopies(4, call))) {
                each.get().done();
            }
            assertThat(jira.tickets).hasSize(2);
            assertThat(receiver.at("/services/a")).hasSize(1);
            assertThat(receiver.at(HOOK)).doesNotHaveDuplicates();
            assertAllEventsCameInOrder();
        } finally {
            threads.shutdown();
        }
    }

    /** Each kind of write is carried out, and then the process is killed before it has the answer. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aKillBetweenSendingAndNotingLosesAndDoublesNothing(boolean onJira) throws Exception {
        try (TicketServer server = onJira ? new JiraServer(true) : new GitHubServer()) {
            List<String> options = new ArrayList<>(server.options());
            options.addAll(List.of("--timeout", "3s"));
            job.build("", "", "", "a", "a", "a");
            killAt(server, request -> true, server, options);
            killAt(receiver, request -> true, server, options);
            job.buildUntil('a', State.FIXED, "");
            killAt(server, request -> request.path().contains("comment"), server, options);
            killAt(server, request -> !request.path().contains("comment"), server, options);
            assertThat(server.tickets.get(0).open).isFalse();
            job.build("a");
            Cli.runWith(server.variables(), arguments(options)).done();

            assertThat(server.tickets).singleElement().satisfies(ticket -> {
                assertThat(ticket.open).isTrue();
                assertThat(ticket.comments).hasSize(2);
                assertThat(job.issue('a').triage().ticket()).contains(server.pageOf(ticket));
            });
            assertThat(job.issue('a').triage().claim()).isEmpty();
            assertThat(server.breaches).isEmpty();
            assertAllEventsCameInOrder();
        }
    }

    private void killAt(StandIn killer, Predicate<StandIn.Request> write, TicketServer server, List<String> options)
            throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Stream.of(arguments(options)).forEach(argument -> command.add(argument.toString()));
        Path log = folder.resolve("log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("FIXDETECT_"));
        builder.environment().putAll(server.variables());
        CompletableFuture<Process> process = new CompletableFuture<>();
        killer.afterwards = request -> {
            if (request.writes() && write.test(request)) {
                process.join().destroyForcibly().onExit().join();
            }
        };
        process.complete(builder.start());
        assertThat(process.join().waitFor()).as(Files.readString(log)).isEqualTo(128 + 9);
        killer.afterwards = request -> {};
    }
}
