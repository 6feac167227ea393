package io.fixdetect.symptom;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.secrets.Secrets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Spares reading a trace again. It holds the failures of one build, and looks in those of the build before, since a
 * broken test fails in the very same words build after build.
 */
public final class SymptomCache {

    private record Key(TestId test, Failure failure) {}

    private final Map<Key, Symptom> symptoms = new HashMap<>();
    private final Map<Failure, Failure> masked = new HashMap<>();
    private Map<Key, Symptom> earlierSymptoms = Map.of();
    private Map<Failure, Failure> earlierMasked = Map.of();

    /** The cache for the next build. */
    public SymptomCache next() {
        SymptomCache next = new SymptomCache();
        next.earlierSymptoms = symptoms;
        next.earlierMasked = masked;
        return next;
    }

    public Failure masked(Failure failure) {
        return masked.computeIfAbsent(
                failure, given -> Objects.requireNonNullElseGet(earlierMasked.get(given), () -> Secrets.mask(given)));
    }

    public Symptom symptom(TestId test, Failure failure) {
        return symptoms.computeIfAbsent(
                new Key(test, failure),
                key -> Objects.requireNonNullElseGet(earlierSymptoms.get(key), () -> Symptoms.of(test, failure)));
    }

    /** Takes a symptom that a store has kept. */
    public void put(TestId test, Failure failure, Symptom symptom) {
        symptoms.put(new Key(test, failure), symptom);
    }
}
