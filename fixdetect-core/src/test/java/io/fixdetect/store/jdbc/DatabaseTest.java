package io.fixdetect.store.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.Story;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Settings;
import io.fixdetect.model.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.SQLiteDataSource;

class DatabaseTest {
    private static final Story STORY = Story.of("..F.FF" + Story.clean(14));

    private Path file;
    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        file = folder.resolve("job.db");
        store = FixDetector.stored(file);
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

        assertRefusedUntouched("is damaged");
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
    @ValueSource(strings = {"state = x'00'", "version = 'other rules', state = (SELECT passed FROM parts)"})
    void aCheckpointThatIsDamagedOrOfOtherRulesIsRebuiltFromTheBuilds(String change) throws SQLException {
        STORY.into(store);
        execute("UPDATE checkpoints SET " + change);

        assertThat(store.analysis()).isEqualTo(STORY.detector().analysis());
        store.record(STORY.builds().get(19));
        assertThat(store.analysis()).isEqualTo(STORY.detector().analysis());
    }

    @Test
    void anOlderFormatIsMigratedWhole() {
        Analysis before = STORY.into(store).analysis();
        Database next = new Database(file, Clock.systemUTC(), Schema.CURRENT.then("ALTER TABLE builds ADD url TEXT"));

        Analysis after = next.read(session -> session.analysis(Settings.DEFAULT));

        assertThat(after).isEqualTo(before);
        assertThatThrownBy(store::analysis).hasMessageContaining("has format " + (Schema.CURRENT.format() + 1));
    }

    @Test
    void aMigrationThatFailsChangesNothing() throws IOException {
        STORY.into(store);
        byte[] before = Files.readAllBytes(file);
        Database next =
                new Database(file, Clock.systemUTC(), Schema.CURRENT.then("DELETE FROM parts; DROP TABLE nothing"));

        assertThatThrownBy(() -> next.read(Session::settings)).isInstanceOf(StoreException.class);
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
            new Sql(connection).script(statement);
        }
    }
}
