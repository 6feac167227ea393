package io.fixdetect.cli.select;

import io.fixdetect.cli.common.AtomicFile;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.selection.Selection;
import io.fixdetect.selection.output.Listing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files in which build tools are told of a selection. */
final class ListingOptions {
    @Option(names = "--includes-file", paramLabel = "FILE", description = "Writes a file for -Dsurefire.includesFile.")
    private @Nullable Path includes;

    @Option(
            names = "--failsafe-includes-file",
            paramLabel = "FILE",
            description =
                    "Writes a file for -Dfailsafe.includesFile, and keeps its integration tests out of --includes-file.")
    private @Nullable Path integrationIncludes;

    @Option(
            names = "--excludes-file",
            paramLabel = "FILE",
            description = "Writes the tests to leave out, for -Dsurefire.excludesFile and -Dfailsafe.excludesFile.")
    private @Nullable Path excludes;

    @Option(names = "--gradle-script", paramLabel = "FILE", description = "Writes a script for gradle --init-script.")
    private @Nullable Path gradle;

    @Option(names = "--pytest-plugin", paramLabel = "FILE", description = "Writes a Python module for pytest -p.")
    private @Nullable Path pytest;

    @Option(
            names = "--list",
            paramLabel = "FILE",
            description = "Writes the names of the selected tests, one on each line.")
    private @Nullable Path plain;

    private Map<Listing, Path> wanted() {
        Map<Listing, @Nullable Path> all = new EnumMap<>(Listing.class);
        all.put(integrationIncludes == null ? Listing.INCLUDES : Listing.UNIT_INCLUDES, includes);
        all.put(Listing.INTEGRATION_INCLUDES, integrationIncludes);
        all.put(Listing.EXCLUDES, excludes);
        all.put(Listing.GRADLE, gradle);
        all.put(Listing.PYTEST, pytest);
        all.put(Listing.PLAIN, plain);
        all.values().removeIf(Objects::isNull);
        return all;
    }

    List<Path> files() {
        return List.copyOf(wanted().values());
    }

    void write(Selection selection, Console console) throws IOException {
        Set<String> warnings = new LinkedHashSet<>();
        for (Map.Entry<Listing, Path> listing : wanted().entrySet()) {
            AtomicFile.write(
                    listing.getValue(), out -> out.write(listing.getKey().of(selection)));
            warnings.addAll(listing.getKey().warnings(selection));
        }
        warnings.forEach(console::warn);
        if (plain != null && selection.choices().isEmpty()) {
            throw new UsageException(plain + ": everything must run, but no test is known; give --repo or --tests");
        }
    }
}
