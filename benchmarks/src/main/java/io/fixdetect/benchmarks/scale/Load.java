package io.fixdetect.benchmarks.scale;

import io.fixdetect.benchmarks.speed.SurefireXml;
import io.fixdetect.benchmarks.store.LargeJob;
import io.fixdetect.ingest.HistoryCsvWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;

/** What is large in a history. */
enum Load {
    /** Tests in each of two builds, in files of 100, all passing. */
    TESTS(50_000),
    /** Builds of a {@link LargeJob} of 100 tests, in which a new issue starts every 20. */
    BUILDS(2_000),
    /** Failures of one symptom in the second build. As many tests pass, so that it is no outage. */
    ALIKE(5_000),
    /** The same with a symptom for each failure. */
    DIFFERENT(5_000),
    /** Megabytes of output in the one report of one build. */
    OUTPUT(50);

    private static final int TESTS_PER_CLASS = 100;

    private final int usualSize;

    Load(int usualSize) {
        this.usualSize = usualSize;
    }

    /** A history, and the reports of a build that can follow it. */
    record Input(Path history, Path next) {}

    int usualSize() {
        return usualSize;
    }

    Input writeTo(Path folder, int size) throws IOException {
        Path history = folder.resolve("history");
        Path last = history.resolve("2");
        switch (this) {
            case TESTS -> {
                passes(history.resolve("1"), size);
                passes(last, size);
            }
            case BUILDS -> {
                last = folder.resolve("next");
                passes(last, TESTS_PER_CLASS);
                builds(history, size);
            }
            case ALIKE, DIFFERENT -> {
                failures(history.resolve("1"), size, false);
                failures(last, size, true);
            }
            case OUTPUT -> output(last, size);
        }
        return new Input(history, last);
    }

    /** A green build and then one in which a tenth of the tests fail, each in its own way, in files of one class each. */
    static Input storm(Path folder, int tests) throws IOException {
        for (int first = 0; first < tests; first += TESTS_PER_CLASS) {
            for (String build : List.of("1", "2")) {
                Path file = Files.createDirectories(folder.resolve(build)).resolve("TEST-" + first + ".xml");
                try (Writer out = Files.newBufferedWriter(file)) {
                    DIFFERENT.suite(out, first, first + TESTS_PER_CLASS, test -> build.equals("2") && test % 10 == 0);
                }
            }
        }
        return new Input(folder.resolve("1"), folder.resolve("2"));
    }

    private static void passes(Path folder, int tests) throws IOException {
        Files.createDirectories(folder);
        SurefireXml xml = new SurefireXml(new SplittableRandom(1), false);
        for (int i = 0; i < tests / TESTS_PER_CLASS; i++) {
            String name = "com.example.shop.Feature" + i + "Test";
            Files.writeString(folder.resolve("TEST-" + name + ".xml"), xml.suite(name, TESTS_PER_CLASS));
        }
    }

    private static void builds(Path csv, int builds) throws IOException {
        LargeJob job = new LargeJob(true, TESTS_PER_CLASS);
        try (HistoryCsvWriter out = new HistoryCsvWriter(Files.newBufferedWriter(csv), Writer.nullWriter())) {
            for (int number = 1; number <= builds; number++) {
                out.write(job.build(number, false));
            }
        }
    }

    private void failures(Path folder, int failures, boolean failing) throws IOException {
        try (Writer out = report(folder)) {
            suite(out, 0, 2 * failures, test -> failing && test % 2 == 0);
        }
    }

    private void suite(Writer out, int from, int to, IntPredicate fails) throws IOException {
        out.write("<testsuite name='all'>\n");
        for (int i = from; i < to; i++) {
            String owner = "com.example.shop.Feature" + i / TESTS_PER_CLASS + "Test";
            out.write("<testcase classname='" + owner + "' name='handlesCase" + i + "' time='0.1'>");
            if (fails.test(i)) {
                out.write("<failure>java.lang.IllegalStateException: the pool is closed after " + i + " ms\n");
                out.write("\tat com.example.shop.Pool.acquire" + (this == ALIKE ? 0 : i) + "(Pool.java:12)\n");
                out.write("\tat " + owner + ".handlesCase" + i + "(FeatureTest.java:42)\n");
                out.write("\tat org.junit.platform.engine.Node.execute(Node.java:95)\n".repeat(20));
                out.write("</failure>");
            }
            out.write("</testcase>\n");
        }
        out.write("</testsuite>\n");
    }

    private static void output(Path folder, int megabytes) throws IOException {
        String megabyte = "12:30:45.123 [main] INFO  Orders - stored <order>\n".repeat(20_000);
        try (Writer out = report(folder)) {
            out.write("<testsuite name='a.BTest'><testcase name='c'><failure/><system-out><![CDATA[");
            for (int i = 0; i < megabytes; i++) {
                out.write(megabyte);
            }
            out.write("]]></system-out></testcase></testsuite>\n");
        }
    }

    private static Writer report(Path folder) throws IOException {
        return Files.newBufferedWriter(Files.createDirectories(folder).resolve("TEST-all.xml"));
    }
}
