package io.fixdetect.symptom;

import static java.util.Objects.requireNonNull;

import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.symptom.text.Strings;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Groups crashes as failures of tests are grouped, as if all came from one test. Not thread-safe. */
public final class CrashSymptoms {
    private static final TestId PROGRAM = new TestId("Program");

    private final Map<Failure, Symptom> ofFailure = new HashMap<>();
    private final Map<String, Symptom> byKey = new LinkedHashMap<>();

    /** How often each symptom occurred, by its key. */
    public Map<String, Long> count(CrashPeriod period) {
        Map<String, Long> counts = new LinkedHashMap<>();
        for (CrashPeriod.Crash crash : period.crashes()) {
            Symptom symptom = ofFailure.computeIfAbsent(crash.failure(), failure -> Symptoms.of(PROGRAM, failure));
            Symptom named = crash.signature().isBlank() ? placed(symptom) : signed(symptom, crash.signature());
            byKey.putIfAbsent(named.key(), named);
            counts.merge(named.key(), crash.count(), Long::sum);
        }
        return counts;
    }

    /** A title that would name the test names the innermost frame. */
    private static Symptom placed(Symptom symptom) {
        String suffix = " in " + PROGRAM;
        if (!symptom.title().endsWith(suffix)) {
            return symptom;
        }
        String type = symptom.title().substring(0, symptom.title().length() - suffix.length());
        return renamed(
                symptom,
                symptom.key(),
                symptom.frames().isEmpty()
                        ? type
                        : type + " in " + symptom.frames().get(0));
    }

    private static Symptom signed(Symptom symptom, String signature) {
        String title = Strings.abbreviate(Strings.oneLine(Secrets.mask(signature)), Symptoms.MAX_TITLE_LENGTH);
        return renamed(symptom, Signature.of(title, "signature", signature).key(), title);
    }

    private static Symptom renamed(Symptom symptom, String key, String title) {
        return new Symptom(key, title, symptom.type(), symptom.message(), symptom.frames(), symptom.files());
    }

    public Symptom withKey(String key) {
        return requireNonNull(byKey.get(key), key);
    }

    /** In the order in which they were first counted. */
    public Collection<Symptom> all() {
        return byKey.values();
    }
}
