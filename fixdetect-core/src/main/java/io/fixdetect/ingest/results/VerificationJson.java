package io.fixdetect.ingest.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.JsonFile;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Verification;
import java.io.StringReader;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Reads what {@code fixdetect verify --format json} prints, to add it to another copy of the history. */
public final class VerificationJson {
    private record Printed(
            @JsonProperty(required = true) String issue,
            @JsonSetter(nulls = Nulls.FAIL) Verification.Verdict verdict,
            @JsonSetter(nulls = Nulls.FAIL) Tally after,
            @JsonSetter(nulls = Nulls.FAIL) Tally before,
            double confidence,
            String commit,
            boolean modified,
            String against,
            @Nullable Boolean againstParent,
            String detail,
            @JsonSetter(nulls = Nulls.FAIL) Instant time) {}

    private VerificationJson() {}

    /** The source is what messages call the text. */
    public static Decision.Verify read(String source, String text) throws InputException {
        if (text.isBlank()) {
            throw new InputException(source, "is empty; did fixdetect verify end with an error?");
        }
        Printed read = JsonFile.read(source, new StringReader(text), Printed.class, "the JSON of fixdetect verify");
        Verification.Code code = new Verification.Code(
                read.commit, read.modified, read.against, Boolean.TRUE.equals(read.againstParent));
        return new Decision.Verify(
                read.issue,
                new Verification(read.verdict, read.after, read.before, read.confidence, code, read.detail, read.time));
    }
}
