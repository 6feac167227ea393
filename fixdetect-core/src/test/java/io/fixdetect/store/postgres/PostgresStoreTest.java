package io.fixdetect.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixdetect.testing.PostgresServer;
import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.Story;
import io.fixdetect.model.Build;
import io.fixdetect.model.JobName;
import io.fixdetect.model.StoreException;
import io.fixdetect.service.BuildEnd;
import io.fixdetect.service.Recorder;
import io.fixdetect.store.Schema;
import io.fixdetect.store.Store;
import io.fixdetect.store.StoreContract;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIf(value = "fixdetect.testing.PostgresServer#isAvailable", disabledReason = "PostgreSQL is not installed")
class PostgresStoreTest extends StoreContract {
    private static final Story STORY = Story.of("..F.FF....");
    private static final Map<String, String> LOGIN = Map.of("password", PostgresServer.PASSWORD);

    private PostgresServer server;
    private String database;
    private String address;

    @BeforeEach
    void createDatabase() throws IOException {
        use(PostgresServer.shared());
    }

    private void use(PostgresServer chosen) throws IOException {
        server = chosen;
        database = server.newDatabase();
        address = server.address(database, PostgresServer.USER);
    }

    @Override
    protected Store store() {
        return new PostgresStore(address, LOGIN);
    }

    @Override
    protected StoredDetector detector() {
        return FixDetector.stored(address, LOGIN);
    }

    @Test
    void clientsThatStartAtOnceMigrateOnceAndAnOlderOneIsThenRefused() throws IOException {
        STORY.into(detector());
        Store newer = new PostgresStore(address, LOGIN, Schema.CURRENT.then("ALTER TABLE builds ADD cost TEXT"));
        ExecutorService clients = Executors.newFixedThreadPool(8);

        List<CompletableFuture<Integer>> counts = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> newer.transaction(
                                JobName.UNNAMED,
                                Store.Access.READ,
                                tables -> tables.builds().all().size()),
                        clients))
                .limit(8)
                .toList();
        clients.shutdown();

        assertThat(counts).map(CompletableFuture::join).containsOnly(10);
        assertThatThrownBy(() -> detector().record(Build.builder("11", 11).build()))
                .hasMessageContaining("has format " + (Schema.CURRENT.format() + 1) + ", from a newer fixdetect");
        assertThat(server.execute(database, "SELECT count(*) FROM builds")).isEqualTo("10");
    }

    @Test
    void aTestOfTheLoginChangesNothingAndSaysWhatWouldKeepBuildsOut() throws IOException {
        PostgresStore owner = new PostgresStore(address, LOGIN);
        String role = database + "_guest";
        server.execute(
                database,
                "CREATE ROLE " + role + " LOGIN PASSWORD 'guest'; REVOKE CREATE ON SCHEMA public FROM PUBLIC");
        PostgresStore guest = new PostgresStore(server.address(database, role), Map.of("password", "guest"));

        assertThat(owner.test()).contains("will create the tables");
        assertThat(owner.test()).contains("will create the tables");
        assertThatThrownBy(guest::test).hasMessageContaining("may not create the tables");
        assertThatThrownBy(new PostgresStore(address + "&currentSchema=none", LOGIN)::test)
                .hasMessageContaining("has no schema");
        server.execute(database, "CREATE TABLE builds (id INT)");
        assertThatThrownBy(owner::test).hasMessageContaining("tables of another program");
        server.execute(database, "DROP TABLE builds");
        STORY.into(detector());
        assertThat(owner.test()).contains("may write to the store");
        assertThatThrownBy(guest::test).hasMessageContaining("may not write");
        assertThatThrownBy(new PostgresStore(address, Map.of("password", "hunter2"))::test)
                .hasMessageContaining("refuses the login")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aMigrationThatFailsChangesNothing() {
        STORY.into(detector());
        Store newer = new PostgresStore(address, LOGIN, Schema.CURRENT.then("DELETE FROM parts; DROP TABLE nothing"));

        assertThatThrownBy(newer::jobs).isInstanceOf(StoreException.class);
        assertThat(detector().recompute()).isEqualTo(STORY.detector().analysis());
    }

    @Test
    void aJobThatIsBeingWrittenHoldsUpNeitherAnotherJobNorAReader() {
        StoredDetector first = STORY.into(detector().job(JobName.of("a")));

        store().transaction(JobName.of("a"), Store.Access.WRITE, tables -> {
            new Recorder(tables, Instant.now())
                    .record(Recorder.Request.of(Build.builder("11", 11).build(), BuildEnd.NOW));
            assertThat(STORY.into(detector().job(JobName.of("b"))).analysis()).isEqualTo(first.analysis());
            return tables;
        });

        assertThat(first.analysis().builds()).isEqualTo(11);
    }

    @Test
    void aServerThatIsLostInTheMiddleKeepsNothingOfThatBuild() throws IOException {
        use(new PostgresServer(false));
        List<Build> builds = STORY.builds();
        builds.subList(0, 2).forEach(detector()::record);

        assertThatThrownBy(() -> store().transaction(JobName.UNNAMED, Store.Access.WRITE, tables -> {
                    new Recorder(tables, Instant.now()).record(Recorder.Request.of(builds.get(2), BuildEnd.NOW));
                    server.kill();
                    return tables.builds().all();
                }))
                .hasMessageContaining("the connection to the server was lost; nothing was changed");
        assertThatThrownBy(() -> detector().record(builds.get(2))).hasMessageContaining("the server cannot be reached");
        server.start();

        assertThat(detector().buildIds()).containsOnly("1", "2");
        assertThat(detector().announcements()).isEmpty();
        assertThat(STORY.into(detector()).analysis()).isEqualTo(STORY.detector().analysis());
    }

    @Test
    void anotherProgramsTablesAreLeftAlone() throws IOException {
        server.execute(database, "CREATE TABLE builds (name text); CREATE SCHEMA own");

        assertThatThrownBy(() -> STORY.into(detector())).hasMessageContaining("has tables of another program");
        assertThat(server.execute(database, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"))
                .isEqualTo("1");
        assertThat(STORY.into(FixDetector.stored(address + "&currentSchema=own", LOGIN))
                        .issues())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "'DB&password=hunter2', refuses the login",
        "'DB&password=hunter2%zz', cannot read this address",
        "jdbc:postgresql://ci:hunter2@127.0.0.1/db, must look like",
        "postgres://ci:hunter2@127.0.0.1/db, must look like",
        "jdbc:postgresql://127.0.0.1/db;password=hunter2, must look like"
    })
    void noFailureShowsThePassword(String given, String problem) {
        assertThatThrownBy(() -> FixDetector.stored(given.replace("DB", address), Map.of())
                        .analysis())
                .hasMessageContaining(problem)
                .extracting(Throwables::getStackTrace)
                .asString()
                .doesNotContain("hunter2");
    }
}
