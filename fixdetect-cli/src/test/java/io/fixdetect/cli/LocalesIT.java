package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same input gives the same bytes, wherever the machine is and whatever its folders are called. */
class LocalesIT {
    /** The shell names the folder, since this JVM cannot spell an accent in the C locale. */
    private static final String SCRIPT = """
            set -e
            d="$PWD/$(printf "$2")"
            mkdir "$d"
            cp history.csv report.xml "$d"
            cd "$d"
            "$1" import --store "$d/ci.db" --layout builds --format json "$d/history.csv" > import.json
            "$1" export --store "$d/ci.db" "$d/export.csv" > /dev/null
            "$1" record --store "$d/ci.db" --build 1201 --format markdown "$d/report.xml" > record.md
            "$1" status --store "$d/ci.db" --html "$d/html" --evidence "$d/evidence.csv" > status.txt
            "$1" analyze "$d/export.csv" --confidence 0.9 --format json > analyze.json
            rm ci.db
            mv "$d" ../results
            """;

    private static final Place PLAIN = new Place("en-US", "UTC", "plain");
    private static final List<Place> OTHERS = List.of(
            new Place("tr-TR", "Pacific/Kiritimati", "\\304\\260\\305\\237 yeri"),
            new Place("ar-EG", "Pacific/Pago_Pago", "\\330\\271 100%% #1"),
            new Place("de-DE", "Australia/Lord_Howe", "B\\303\\274ro [neu]"),
            new Place("th-TH", "Asia/Kathmandu", "cafe\\314\\201 a&b?"));

    /** The folder is a format for printf. */
    private record Place(String locale, String zone, String folder) {
        String javaOptions() {
            // The last two only make the JVM start sooner.
            return "-Duser.language=" + locale.substring(0, 2) + " -Duser.country=" + locale.substring(3)
                    + " -Duser.timezone=" + zone + " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
        }
    }

    @TempDir
    private Path root;

    @Test
    void everyOutputIsThatOfThePlainRun() throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Future<Map<String, String>>> others = new ArrayList<>();
            OTHERS.forEach(place -> others.add(threads.submit(() -> outputsIn(place))));
            Map<String, String> plain = outputsIn(PLAIN);

            assertThat(plain.get("status.txt")).contains("FIXED", "1,204 tests");
            assertThat(plain.get("export.csv")).contains("2024-03-31T23:30:00Z", "CREDENTIAL=***");
            assertThat(plain).containsKeys("html/index.html", "evidence.csv", "record.md", "analyze.json");
            for (int i = 0; i < OTHERS.size(); i++) {
                assertThat(others.get(i).get()).as(OTHERS.get(i).locale).containsExactlyEntriesOf(plain);
            }
        } finally {
            threads.shutdown();
        }
    }

    private Map<String, String> outputsIn(Place place) throws IOException, InterruptedException {
        Path folder = Files.createDirectory(root.resolve(place.locale));
        Files.writeString(folder.resolve("history.csv"), history());
        Cli.report(folder.resolve("report.xml"), 1200, 2);
        String launcher = Cli.ROOT.resolve("fixdetect").toAbsolutePath().toString();
        ProcessBuilder process = new ProcessBuilder("sh", "-c", SCRIPT, "sh", launcher, place.folder);
        process.environment().putAll(Map.of("JAVA_OPTS", place.javaOptions(), "TZ", place.zone, "LC_ALL", "C"));
        Cli.finish(process.directory(folder.toFile())).done();

        Path results = folder.resolve("results");
        Map<String, String> outputs = new TreeMap<>();
        try (Stream<Path> files = Files.walk(results)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                outputs.put(results.relativize(file).toString(), Files.readString(file));
            }
        }
        return outputs;
    }

    /** Has the letter that Turkish lowers otherwise in a header, an outcome and a secret, and times without a zone. */
    private static String history() {
        StringBuilder csv = new StringBuilder("BUILD,TEST,OUTCOME,TIME,DURATION,COMMIT,MESSAGE\n");
        for (int build = 1141; build <= 1200; build++) {
            String facts = ",2024-03-31 23:30,1.5,c" + build + ",";
            String outcome = build > 1145 && build < 1155 ? "FAILED" : "PASSING";
            csv.append(build + ",shop.InvoiceIT#isIssued," + outcome + facts + "CREDENTIAL=x is INVALID in café\n");
            for (int test = 0; test < 3; test++) {
                csv.append(build + ",shop.ItemTest#case" + test + (test == 0 ? ",SKIPPED" : ",OK") + facts + "\n");
            }
        }
        return csv.toString();
    }
}
