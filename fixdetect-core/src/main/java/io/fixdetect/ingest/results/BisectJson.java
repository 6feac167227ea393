package io.fixdetect.ingest.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.JsonFile;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Tally;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;

/**
 * What {@code fixdetect bisect --format json} prints, to add it to another copy of the history.
 *
 * @param commit empty unless one was found
 */
public record BisectJson(
        String outcome,
        String summary,
        String commit,
        @JsonSetter(nulls = Nulls.FAIL) List<Candidate> candidates) {
    public record Candidate(
            String commit,
            @JsonSetter(nulls = Nulls.FAIL) Tally with,
            @JsonSetter(nulls = Nulls.FAIL) Tally without) {}

    public static BisectJson read(String text) throws InputException {
        return JsonFile.read("the result", new StringReader(text), BisectJson.class, "the JSON of fixdetect bisect");
    }

    /** Whether the commit that was taken for good has the failure too. */
    public boolean foundOlder() {
        return outcome.equals("OLDER");
    }

    /** Empty unless the search found one commit, and ran code without it. */
    public Optional<Decision> asExperiment(String issue) {
        return candidates.stream()
                .filter(found -> found.commit.equals(commit) && found.without.runs() > 0)
                .<Decision>map(found -> new Decision.Experiment(issue, commit, found.with, found.without))
                .findFirst();
    }
}
