package io.fixdetect.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.Story;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.Transition;
import io.fixdetect.service.Queries;
import io.fixdetect.store.Schema;
import io.fixdetect.store.Sql;
import io.fixdetect.store.Store;
import io.fixdetect.store.StoreContract;
import io.fixdetect.store.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.SQLiteDataSource;

class SqliteStoreTest extends StoreContract {
    private static final Story STORY = Story.of("..F.FF" + Story.clean(14));

    private Path file;
    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        file = folder.resolve("job.db");
        store = FixDetector.stored(file);
    }

    @Override
    protected Store store() {
        return new SqliteStore(file);
    }

    @Override
    protected StoredDetector detector() {
        return store;
    }

    @Test
    void aNewerFormatIsRefusedAndLeftUntouched() throws Exception {
        STORY.into(store);
        execute("PRAGMA user_version = 99");

        assertRefusedUntouched("has format 99, from a newer fixdetect");
    }

    @Test
    void soIsAnotherProgramsDatabase() throws Exception {
        execute("CREATE TABLE recipes (name)");

        assertRefusedUntouched("not a fixdetect store");
    }

    @Test
    void soIsAnyOtherFile() throws IOException {
        Files.writeString(file, "build,test,outcome\n".repeat(100));

        assertRefusedUntouched("not a fixdetect store");
    }

    @Test
    void aDamagedBuildIsReportedAndKept() throws Exception {
        STORY.into(store);
        execute("UPDATE parts SET passed = x'0102'");

        byte[] before = Files.readAllBytes(file);

        assertThatThrownBy(store::recompute).hasMessageContainingAll(file.toString(), "is damaged");
        assertThatThrownBy(() -> store.record(STORY.builds().get(0))).hasMessageContaining("is damaged");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void readingCreatesNoStore() {
        assertThatThrownBy(store::analysis).isInstanceOf(StoreException.class).hasMessageContaining("no such store");
        assertThat(file).doesNotExist();
    }

    @Test
    void anEmptyFileCannotBeReadButCanBeRecordedInto() throws IOException {
        Files.createFile(file);

        assertThatThrownBy(store::analysis).isInstanceOf(StoreException.class).hasMessageContaining("is empty");
        assertThat(file).isEmptyFile();
        assertThat(STORY.into(store).analysis()).isEqualTo(STORY.detector().analysis());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE state SET value = x'00'",
                "UPDATE state SET value = (SELECT passed FROM parts) WHERE name LIKE '%issue/%'",
                "UPDATE restore_points SET version = 'other rules'; UPDATE state SET value = x'00'"
            })
    void aStateThatIsDamagedOrOfOtherRulesIsDerivedAgain(String change) throws SQLException {
        List<Logged<Transition>> announced = STORY.into(store).announcements();
        execute(change);

        assertThat(store.analysis()).isEqualTo(STORY.detector().analysis());
        store.record(STORY.builds().get(19));
        assertThat(store.analysis()).isEqualTo(STORY.detector().analysis());
        assertThat(store.announcements()).isEqualTo(announced);
    }

    @Test
    void anOlderFormatIsMigratedWhole() {
        Analysis before = STORY.into(store).analysis();
        Store next = new SqliteStore(file, Schema.CURRENT.then("ALTER TABLE builds ADD cost TEXT"));

        Analysis after = next.transaction(
                JobName.UNNAMED,
                Store.Access.READ,
                tables -> new Queries(tables, Instant.now()).analysis(settings -> settings));

        assertThat(after).isEqualTo(before);
        assertThatThrownBy(store::analysis).hasMessageContaining("has format " + (Schema.CURRENT.format() + 1));
    }

    @Test
    void aMigrationThatFailsChangesNothing() throws IOException {
        STORY.into(store);
        byte[] before = Files.readAllBytes(file);
        Store next = new SqliteStore(file, Schema.CURRENT.then("DELETE FROM parts; DROP TABLE nothing"));

        assertThatThrownBy(() -> next.transaction(JobName.UNNAMED, Store.Access.READ, Tables::settings))
                .isInstanceOf(StoreException.class);
        assertThat(file).hasBinaryContent(before);
    }

    private void assertRefusedUntouched(String problem) throws IOException {
        byte[] before = Files.readAllBytes(file);

        assertThatThrownBy(store::analysis).hasMessageContainingAll(file.toString(), problem);
        assertThatThrownBy(() -> store.record(STORY.builds().get(0))).hasMessageContaining(problem);
        assertThat(file).hasBinaryContent(before);
    }

    private void execute(String statement) throws SQLException {
        SQLiteDataSource source = new SQLiteDataSource();
        source.setUrl("jdbc:sqlite:" + file);
        try (Connection connection = source.getConnection()) {
            new Sql(connection, new Sql.Runner()).script(statement);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tests WHERE job = 1 AND substr(name, 1, 300) IN ('a', 'b') | tests_by_name",
                "tests WHERE job = 1 AND failed | tests_that_failed",
                "attempts WHERE job = 1 AND failure = 7 | attempts_by_failure",
                "parts JOIN attempts USING (job) WHERE job = 1 AND build = 7 AND part = id ORDER BY part, test | parts_by_build"
            })
    void aLookUpDoesNotReadAllOfAJob(String query, String index) {
        STORY.into(store);

        List<String> plan = store().transaction(
                        JobName.UNNAMED,
                        Store.Access.READ,
                        tables -> tables.sql()
                                .list("EXPLAIN QUERY PLAN SELECT * FROM " + query, row -> row.getString("detail")));

        assertThat(plan.get(0)).contains(index);
    }
}
