package io.fixdetect.cli.common;

import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.CrashCsv;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.ingest.historycsv.DetailedSource;
import io.fixdetect.view.text.Words;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A history with its changes file, if it has one. */
public record HistoryFiles(
        Path path, @Nullable Path changesFile, History.Layout layout, Consumer<String> warnings, Consumer<String> news)
        implements DetailedSource {
    @Override
    public void readDetailed(Consumer<DetailedBuild> builds) throws InputException {
        if (CrashCsv.holdsCrashes(path)) {
            throw new InputException(
                    path.toString(), "holds crashes, not test results; 'fixdetect crashes' judges those");
        }
        Consumer<Warning> warn = warning -> warnings.accept(warning.toString());
        Changes changes = changesFile == null ? null : Changes.read(changesFile, warn);
        Set<String> unmatched = new LinkedHashSet<>(changes == null ? Set.of() : changes.builds());
        Progress progress = new Progress(news, System::nanoTime);
        DetailedSource.of(History.source(path, layout, warn)).readDetailed(detailed -> {
            unmatched.remove(detailed.build().id());
            builds.accept(changes == null ? detailed : detailed.with(changes.applyTo(detailed.build())));
            progress.read(detailed.build());
        });
        if (changes != null && !unmatched.isEmpty()) {
            String example = ", such as '" + unmatched.iterator().next() + "'";
            if (unmatched.size() == changes.builds().size()) {
                throw new InputException(String.valueOf(changesFile), "none of its builds is in " + path + example);
            }
            warnings.accept(changesFile + ": names " + Words.count(unmatched.size(), "build") + " that " + path
                    + " does not have" + example);
        }
    }
}
