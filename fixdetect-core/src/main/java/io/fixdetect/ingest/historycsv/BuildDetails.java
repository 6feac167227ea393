package io.fixdetect.ingest.historycsv;

import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A build's order and changes as {@link Detail details}, one for each file so that none outgrows a cell. */
public final class BuildDetails {
    private static final String ORDER = "order";
    private static final String THINNED = "thinned";
    private static final String CHANGES_KNOWN = "changes";
    private static final String CHANGED = "changed";
    private static final String COMMIT = "commit";
    private static final String FILE = "file";

    /**
     * Where a build stood.
     *
     * @param number counts the builds of the file, and so settles ties of the order
     */
    record Place(long order, long number) {}

    private BuildDetails() {}

    public static List<Detail> of(DetailedBuild detailed, long number) {
        Build build = detailed.build();
        List<Detail> details = new ArrayList<>(List.of(Detail.of(ORDER, build.order(), number)));
        if (detailed.thinned()) {
            details.add(Detail.of(THINNED));
        }
        if (build.commits().isEmpty() || !build.changedFiles().equals(Optional.of(Commit.pathsOf(build.commits())))) {
            build.changedFiles().ifPresent(paths -> {
                details.add(Detail.of(CHANGES_KNOWN));
                paths.forEach(path -> details.add(Detail.of(CHANGED, path)));
            });
        }
        for (Commit commit : build.commits()) {
            details.add(Detail.of(COMMIT, commit.id(), commit.subject(), commit.author()));
            for (Commit.File file : commit.files()) {
                details.add(new Detail(
                        FILE,
                        Stream.concat(Stream.of(file.path()), file.methods().stream())
                                .toList()));
            }
        }
        details.addAll(detailed.details());
        return details;
    }

    /** @throws IllegalArgumentException if the details are damaged */
    static Optional<Place> placeIn(List<Detail> details) {
        return details.stream()
                .filter(detail -> detail.kind().equals(ORDER))
                .findFirst()
                .map(detail -> new Place(Long.parseLong(detail.value(0)), Long.parseLong(detail.value(1))));
    }

    /**
     * Gives the build its changes. The details that are about something else are passed on.
     *
     * @throws IllegalArgumentException if the details are damaged
     */
    static DetailedBuild applyTo(Build.Builder build, List<Detail> details) {
        List<Detail> others = new ArrayList<>();
        List<String> changed = new ArrayList<>();
        boolean known = false;
        boolean thinned = false;
        OptionalLong order = OptionalLong.empty();
        List<Detail> commits = new ArrayList<>();
        List<List<Commit.File>> files = new ArrayList<>();
        for (Detail detail : details) {
            switch (detail.kind()) {
                case ORDER -> order = OptionalLong.of(Long.parseLong(detail.value(0)));
                case THINNED -> thinned = true;
                case CHANGES_KNOWN -> known = true;
                case CHANGED -> changed.add(detail.value(0));
                case COMMIT -> {
                    commits.add(detail);
                    files.add(new ArrayList<>());
                }
                case FILE -> {
                    if (files.isEmpty()) {
                        throw new IllegalArgumentException("a file has no commit");
                    }
                    files.get(files.size() - 1).add(new Commit.File(detail.value(0), detail.valuesFrom(1)));
                }
                default -> others.add(detail);
            }
        }
        List<Commit> whole = new ArrayList<>();
        for (Detail commit : commits) {
            whole.add(new Commit(commit.value(0), commit.value(1), commit.value(2), files.get(whole.size())));
        }
        build.changedFiles(known ? changed : null).commits(whole);
        return new DetailedBuild(build.build(), order, thinned, others);
    }
}
