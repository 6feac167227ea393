package io.fixdetect.benchmarks.changepoint;

import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.changepoint.Segmentation;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.changepoint.Series;
import io.fixdetect.ingest.SeriesCsv;
import io.fixdetect.ingest.Warning;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Scores methods at their defaults on the annotated series of the Turing Change Point Dataset that have no gaps. */
record TcpdStudy(Path folder, Targets targets, PrintStream out) {
    private record Annotated(Series series, TcpdScores people) {}

    void run() throws IOException {
        List<Annotated> all = read();
        Table table = new Table("TCPD, " + all.size() + " series", "method", "F1", "covering");
        Map<String, Segmenter> methods = new LinkedHashMap<>(Methods.forMeasurements());
        methods.put("no change", series -> Segmentation.at(new int[0], series.length(), series::segment));
        methods.forEach((name, method) -> {
            double f1 = 0;
            double covering = 0;
            for (Annotated one : all) {
                List<Integer> found = Arrays.stream(method.segment(one.series).indexes())
                        .boxed()
                        .toList();
                f1 += one.people.f1(found) / all.size();
                covering += one.people.covering(found) / all.size();
            }
            table.row(name, Table.decimal(f1), Table.decimal(covering));
            if (name.equals(Methods.DEFAULT)) {
                targets.atLeast("TCPD: F1", 0.784, f1);
                targets.atLeast("TCPD: covering", 0.72, covering);
            }
        });
        out.println(table);
    }

    private List<Annotated> read() throws IOException {
        List<Annotated> all = new ArrayList<>();
        for (Map.Entry<String, List<List<Integer>>> entry : annotations().entrySet()) {
            Path file = folder.resolve("series/" + entry.getKey() + ".csv");
            List<Warning> gaps = new ArrayList<>();
            if (Files.exists(file)) {
                Series series = SeriesCsv.read(file, null, null, gaps::add).series();
                if (gaps.isEmpty()) {
                    all.add(new Annotated(series, new TcpdScores(entry.getValue(), series.length())));
                }
            }
        }
        return all;
    }

    private Map<String, List<List<Integer>>> annotations() {
        Map<String, List<List<Integer>>> annotations = new TreeMap<>();
        JsonMapper.shared()
                .readTree(folder.resolve("annotations.json"))
                .forEachEntry((name, people) -> annotations.put(
                        name,
                        people.valueStream()
                                .map(marks ->
                                        marks.valueStream().map(JsonNode::asInt).toList())
                                .toList()));
        return annotations;
    }
}
