package io.fixdetect.owners;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import io.fixdetect.source.TestFiles;
import io.fixdetect.source.TestName;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A CODEOWNERS file, with the files of its repository among which tests are looked for. Immutable and thread-safe. */
public final class CodeOwners {
    /** Nobody owns anything. */
    public static final CodeOwners NONE = new CodeOwners(new Content(Syntax.GITHUB, "", List.of(), Map.of()));

    private static final int MOST_WARNINGS = 5;
    private static final int MOST_SAVED_BYTES = 256 << 20;

    /** Whose rules a file is read by. */
    public enum Syntax {
        GITHUB,
        GITLAB
    }

    /** All that is saved. The files are sorted, so that the same checkout gives the same bytes. */
    record Content(Syntax syntax, String text, List<String> files, Map<String, String> fileByTest) {}

    private final Content content;
    private final Map<String, List<String>> byFile = new HashMap<>();
    private @Nullable Rules rules;
    private @Nullable TestFiles testFiles;

    private CodeOwners(Content content) {
        this.content = content;
    }

    /** Finds the file in a checkout as its host would, and lists the checkout's files. Without such a file, it is {@link #NONE}. */
    public static CodeOwners inCheckout(Path folder, Consumer<Warning> warnings) throws InputException {
        return OwnersSearch.inFolder(folder, warnings);
    }

    /** Reads a file by itself. Tests have owners only once their files are {@linkplain #withFiles given}. */
    public static CodeOwners read(Path file, Consumer<Warning> warnings) throws InputException {
        return OwnersSearch.named(file, warnings);
    }

    /** The same for a file's text. The lines that the host would skip are skipped, with a warning that names the source. */
    public static CodeOwners parse(String text, Syntax syntax, String source, Consumer<Warning> warnings) {
        List<Warning> problems = new ArrayList<>();
        CodeOwners owners = new CodeOwners(new Content(syntax, text, List.of(), Map.of()));
        owners.rules = new Rules(text, syntax, (problem, line) -> problems.add(new Warning(source, line, problem)));
        problems.stream().limit(MOST_WARNINGS).forEach(warnings);
        if (problems.size() > MOST_WARNINGS) {
            warnings.accept(new Warning(source, 0, "has " + problems.size() + " such problems in all"));
        }
        return owners;
    }

    /** The same rules for other files, each given by its path from the root of the repository. */
    public CodeOwners withFiles(Collection<String> paths) {
        return new CodeOwners(new Content(
                content.syntax,
                content.text,
                paths.stream().filter(TestFiles::isCode).distinct().sorted().toList(),
                content.fileByTest));
    }

    /** The same with the files of some tests, or of whole classes, which then are not looked for. */
    public CodeOwners withTestFiles(Map<TestId, String> paths) {
        Map<String, String> fileByTest = new TreeMap<>();
        paths.forEach((test, path) -> fileByTest.put(test.value(), path));
        return new CodeOwners(new Content(content.syntax, content.text, content.files, fileByTest));
    }

    /** Those that tests are looked for among. */
    public List<String> files() {
        return content.files;
    }

    /** The owners of a file, given by its path from the root, as CODEOWNERS writes them. */
    public synchronized List<String> ofFile(String path) {
        if (rules == null) {
            rules = new Rules(content.text, content.syntax, (problem, line) -> {});
        }
        return byFile.computeIfAbsent(path, rules::ownersOf);
    }

    public Analysis applyTo(Analysis analysis) {
        return analysis.withIssues(analysis.issues().stream().map(this::applyTo).toList());
    }

    /** The issue with the owners of its tests, first those that own most of them. */
    public Issue applyTo(Issue issue) {
        Map<String, Integer> tests = new LinkedHashMap<>();
        for (List<String> files : content.text.isEmpty() ? List.<List<String>>of() : filesOf(issue)) {
            // Which file it is does not matter if all have the same owners.
            if (files.stream()
                            .map(file -> Set.copyOf(ofFile(file)))
                            .distinct()
                            .limit(2)
                            .count()
                    == 1) {
                ofFile(files.get(0)).forEach(owner -> tests.merge(owner, 1, Integer::sum));
            }
        }
        return issue.withCodeOwners(tests.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList());
    }

    private synchronized List<List<String>> filesOf(Issue issue) {
        if (testFiles == null) {
            testFiles = new TestFiles(content.files);
        }
        List<List<String>> files = new ArrayList<>(testFiles.of(issue.tests(), issue.sample()));
        for (int i = 0; i < files.size(); i++) {
            TestId test = issue.tests().get(i);
            int index = i;
            Stream.of(test.value(), test.className(), TestName.topLevelClass(test.value()))
                    .flatMap(name -> Stream.ofNullable(content.fileByTest.get(name)))
                    .findFirst()
                    .ifPresent(file -> files.set(index, List.of(file)));
        }
        return files;
    }

    /**
     * The form in which it is stored, exported and sent from a build's machine.
     *
     * @hidden
     */
    @Internal
    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packed = new GZIPOutputStream(bytes)) {
            packed.write(JsonMapper.shared().writeValueAsBytes(content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /**
     * Throws an {@link IllegalArgumentException} if the bytes are damaged.
     *
     * @hidden
     */
    @Internal
    public static CodeOwners fromBytes(byte[] bytes) {
        try (InputStream packed = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            return new CodeOwners(JsonMapper.shared()
                    .readerFor(Content.class)
                    .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .readValue(packed.readNBytes(MOST_SAVED_BYTES)));
        } catch (IOException | JacksonException e) {
            throw new IllegalArgumentException("its code owners are damaged", e);
        }
    }
}
