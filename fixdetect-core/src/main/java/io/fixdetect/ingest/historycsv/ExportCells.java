package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.JsonFile;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Rerun;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;

/**
 * The column in which an export keeps what no other column has a place for. A build's JSON is cut into pieces that fit
 * a spreadsheet's cells. They ride on the build's own rows, so that a program which takes every row for an attempt is
 * not misled, and are numbered, since rows may be sorted anew.
 */
public final class ExportCells {
    public static final String COLUMN = "fixdetect";

    static final String DAMAGED =
            "a cell in the column " + COLUMN + " has been changed or cut off; export the store again";

    /** A spreadsheet holds 32,767 characters in a cell, and counts some code points as two. */
    private static final Pattern PIECE = Pattern.compile("(?s).{1,16000}");

    private static final Pattern CELL =
            Pattern.compile("(?s)order (-?\\d{1,19}) build (\\d{1,9}) part (\\d{1,9}): (.+)");

    /**
     * Where a build stood.
     *
     * @param order that of the build in its store
     * @param build counts the builds of the file, and so settles ties of the order
     */
    record Place(long order, int build) {}

    record Cell(Place place, int part, String json) {}

    /** @param changedFiles absent if they are not known, or are just those of the commits */
    private record Content(
            boolean thinned,
            Optional<List<String>> changedFiles,
            List<Commit> commits,
            List<Rerun> reruns,
            List<Detail> details,
            Optional<String> url) {
        Content {
            commits = List.copyOf(commits);
            reruns = List.copyOf(reruns);
            details = List.copyOf(details);
        }
    }

    private ExportCells() {}

    public static List<String> write(DetailedBuild detailed, long number) {
        Build build = detailed.build();
        Optional<List<String>> ofCommits =
                build.toBuilder().changedFiles(null).build().changedFiles();
        Optional<List<String>> changedFiles =
                build.changedFiles().filter(paths -> !ofCommits.equals(Optional.of(paths)));
        String json = JsonFile.MAPPER.writeValueAsString(new Content(
                detailed.thinned(), changedFiles, build.commits(), build.reruns(), detailed.details(), build.url()));
        List<String> cells = new ArrayList<>();
        for (Matcher piece = PIECE.matcher(json); piece.find(); ) {
            cells.add("order " + build.order() + " build " + number + " part " + cells.size() + ": " + piece.group());
        }
        return cells;
    }

    /** Reads the cell of the current row. */
    static Cell read(HistoryRow row) throws InputException {
        Matcher cell = CELL.matcher(row.details.text());
        if (!cell.matches() || new BigInteger(cell.group(1)).bitLength() >= Long.SIZE) {
            throw row.table.error(DAMAGED);
        }
        return new Cell(
                new Place(Long.parseLong(cell.group(1)), Integer.parseInt(cell.group(2))),
                Integer.parseInt(cell.group(3)),
                cell.group(4));
    }

    /** Gives a build what its cells say. Empty if they are damaged. */
    static Optional<DetailedBuild> applyTo(Build.Builder build, List<Cell> cells) {
        if (cells.isEmpty()) {
            return Optional.of(DetailedBuild.of(build.build()));
        }
        List<Cell> sorted = cells.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Cell::part))
                .toList();
        if (sorted.get(sorted.size() - 1).part != sorted.size() - 1) {
            return Optional.empty();
        }
        try {
            String json = sorted.stream().map(Cell::json).collect(Collectors.joining());
            return Optional.ofNullable(JsonFile.MAPPER.readValue(json, Content.class))
                    .map(content -> new DetailedBuild(
                            build.changedFiles(content.changedFiles.orElse(null))
                                    .commits(content.commits)
                                    .reruns(content.reruns)
                                    .url(content.url.filter(Build::isUrl).orElse(null))
                                    .build(),
                            OptionalLong.of(sorted.get(0).place.order),
                            content.thinned,
                            content.details));
        } catch (JacksonException damaged) {
            return Optional.empty();
        }
    }
}
