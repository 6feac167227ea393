package io.fixdetect.symptom;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.secrets.Secrets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Spares reading a trace again: a broken test fails in the very same words build after build. */
public final class SymptomCache {
    private static final long MOST_CHARACTERS = 8_000_000;

    /** What an entry costs apart from its text, in characters. */
    private static final int OVERHEAD = 1000;

    private record Key(TestId test, Failure failure) {
        long size() {
            return OVERHEAD
                    + (long) failure.message().length()
                    + failure.trace().length();
        }
    }

    /** Drops what was used least recently. */
    private static final class Recent<V> {
        private final Map<Key, V> values = new LinkedHashMap<>(16, 0.75f, true);
        private long size;

        V get(Key key, Supplier<V> source) {
            V value = values.get(key);
            if (value == null) {
                value = source.get();
                values.put(key, value);
                size += key.size();
                for (Iterator<Key> oldest = values.keySet().iterator(); size > MOST_CHARACTERS; oldest.remove()) {
                    size -= oldest.next().size();
                }
            }
            return value;
        }
    }

    private final Recent<Failure> masked = new Recent<>();
    private final Recent<Symptom> symptoms = new Recent<>();

    public Failure masked(TestId test, Failure failure) {
        return masked.get(new Key(test, failure), () -> Secrets.mask(failure));
    }

    public Symptom symptom(TestId test, Failure failure) {
        return symptoms.get(new Key(test, failure), () -> Symptoms.of(test, failure));
    }
}
