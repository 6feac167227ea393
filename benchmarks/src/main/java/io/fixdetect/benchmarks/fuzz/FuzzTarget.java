package io.fixdetect.benchmarks.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.cli.evidence.CrashesView;
import io.fixdetect.cli.evidence.LocalizationView;
import io.fixdetect.cli.report.HtmlReport;
import io.fixdetect.experiment.Crashes;
import io.fixdetect.experiment.Localization;
import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.CrashCsv;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.SeriesCsv;
import io.fixdetect.ingest.Spectra;
import io.fixdetect.ingest.TestsCsv;
import io.fixdetect.ingest.csv.EdgesCsv;
import io.fixdetect.ingest.results.PolluterBaseline;
import io.fixdetect.ingest.results.PolluterReports;
import io.fixdetect.ingest.results.PollutionJson;
import io.fixdetect.ingest.results.VerificationJson;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Spectrum;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.FailureTraits;
import io.fixdetect.symptom.Symptoms;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.markdown.Markdown;
import io.fixdetect.view.text.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/** A kind of input, and what the product goes on to do with it. Each has a folder in {@code benchmarks/seeds}. */
enum FuzzTarget {
    REPORT,
    TRACE,
    HISTORY,
    STORE,
    TABLES,
    CRASHES,
    SERIES,
    FOLDER,
    JENKINS,
    ZIP,
    SPECTRA,
    JSON;

    void read(byte[] input, Path scratch) throws IOException {
        Path file = scratch.resolve("input");
        switch (this) {
            case REPORT -> analyze(Files.write(scratch.resolve("TEST-input.xml"), input), build -> build);
            case TRACE -> group(new String(input, UTF_8));
            case HISTORY -> analyze(Files.write(file, input), build -> build);
            case STORE -> store(Files.write(file, input), scratch);
            case TABLES -> tables(new FileBundle(input).writeTo(scratch));
            case CRASHES -> crashes(Files.write(file, input));
            case SERIES ->
                SeriesCsv.read(Files.write(file, input), null, input.length % 4 == 0 ? "runs" : null, w -> {});
            case FOLDER, JENKINS -> analyze(new FileBundle(input).writeTo(scratch), build -> build);
            case ZIP -> analyze(Files.write(file, damaged(new FileBundle(input).zipped(), input)), build -> build);
            case SPECTRA -> localize(new FileBundle(input).writeTo(scratch));
            case JSON -> json(Files.write(file, input), new String(input, UTF_8));
        }
    }

    private static void analyze(Path history, UnaryOperator<Build> changes) throws InputException {
        FixDetector detector = FixDetector.inMemory();
        History.read(
                history, build -> PlainText.of(detector.record(changes.apply(build)), Optional.empty()), warning -> {});
        Analysis analysis = detector.analysis();
        PlainText.of(analysis);
        Json.of(analysis);
        Markdown.of(analysis);
        for (Issue issue : analysis.issues()) {
            PlainText.of(issue, analysis.settings());
            Json.of(issue, analysis.settings());
        }
    }

    /** A store must give back the issues that its builds give directly. */
    private static void store(Path history, Path scratch) throws IOException {
        FixDetector direct = FixDetector.inMemory();
        History.read(history, direct::record, warning -> {});
        StoredDetector stored = FixDetector.stored(scratch.resolve("ci.db"));
        stored.importFrom(builds -> History.read(history, builds, warning -> {}));
        Analysis analysis = stored.analysis();
        if (!Json.of(analysis).equals(Json.of(direct.analysis()))) {
            throw new AssertionError("the store gives other issues");
        }
        HtmlReport.write(analysis, scratch.resolve("html"));
    }

    /** A line each for the test, the type and the message, and then the trace. */
    private static void group(String text) {
        String[] parts = text.split("\n", 4);
        if (parts.length == 4 && !parts[0].isBlank()) {
            TestId test = new TestId(parts[0]);
            Failure failure = new Failure(parts[1], parts[2], parts[3]);
            Symptoms.of(test, failure);
            FailureTraits.of(test, failure);
        }
    }

    private static void tables(Path folder) throws InputException {
        if (Files.exists(folder.resolve("tests.csv"))) {
            TestsCsv.read(folder.resolve("tests.csv"));
        } else if (Files.exists(folder.resolve("edges.csv"))) {
            EdgesCsv.read(folder.resolve("edges.csv"), (node, dependency) -> {}, warning -> {});
        } else if (Files.exists(folder.resolve("baseline.csv"))) {
            PolluterBaseline baseline = PolluterBaseline.read(folder.resolve("baseline.csv"), warning -> {});
            PolluterReports.read(List.of(folder))
                    .ifPresent(found -> found.polluters()
                            .forEach((test, changes) ->
                                    changes.forEach(change -> baseline.accepts(test, change.root()))));
        } else {
            analyze(folder.resolve("runs.csv"), Changes.read(folder.resolve("changes.csv"), warning -> {})::applyTo);
        }
    }

    private static void crashes(Path file) throws InputException {
        CrashesView view = new CrashesView(Crashes.of(CrashCsv.read(file), Settings.DEFAULT.confidence()));
        view.text();
        view.json();
    }

    /** Changes up to two bytes of the archive itself, which the fuzzer does not see. */
    private static byte[] damaged(byte[] zip, byte[] input) {
        SplittableRandom random = new SplittableRandom(Arrays.hashCode(input));
        for (int left = random.nextInt(3); left > 0; left--) {
            zip[random.nextInt(zip.length)] = (byte) random.nextInt();
        }
        return zip;
    }

    private static void localize(Path folder) throws InputException {
        Path json = folder.resolve("spectrum.json");
        Spectrum spectrum = Spectra.read(Files.exists(json) ? json : folder, warning -> {});
        if (!spectrum.failingTests().isEmpty()) {
            for (Localization.Level level : Localization.Level.values()) {
                LocalizationView view =
                        new LocalizationView(Localization.of(spectrum, Localization.DEFAULT_MEASURE, level), 10);
                view.text();
                view.json();
            }
        }
    }

    private static void json(Path file, String text) throws InputException {
        if (text.contains("\"victim\"")) {
            PollutionJson.read(file);
        } else if (text.contains("\"issue\"")) {
            VerificationJson.read(file.toString(), text);
        } else {
            PolluterReports.read(List.of(file));
        }
    }
}
