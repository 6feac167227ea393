package io.fixdetect.ingest.format;

import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The cases of one suite as its report lists them, and the corrections that make them runs. Most suites need none. So
 * each case is looked at as it is added, while it is in the processor's cache, and a correction that no case calls for is
 * passed over: going through a large suite again and again would take longer than parsing it.
 */
final class ListedCases {
    private final TestId suite;
    private final JUnitDialect producer;
    private final List<TestRun> cases = new ArrayList<>();
    private final RepeatedIds ids = new RepeatedIds();
    private boolean hasOtherClass;
    private boolean hasSetUpFailure;
    private boolean hasVolatileName;

    ListedCases(TestId suite, JUnitDialect producer) {
        this.producer = producer;
        this.suite = suite;
    }

    void add(TestRun run) {
        cases.add(run);
        ids.add(run.test());
        hasOtherClass = hasOtherClass || !DisplayNames.isInClass(run.test(), suite.value());
        hasSetUpFailure = hasSetUpFailure || SetUpFailures.mayBeOne(run, producer);
        hasVolatileName = hasVolatileName || !VolatileNames.mask(run.test()).equals(run.test());
    }

    List<TestRun> asListed() {
        return cases;
    }

    /**
     * Reads the cases in the way that their producer means them.
     *
     * @param mayHoldRetries false if the suite is known to list its tests again for another reason
     */
    @SuppressWarnings("ReferenceEquality") // A correction that changes nothing returns the same list.
    TestSuite toSuite(String origin, boolean mayHoldRetries) {
        Map<TestId, TestId> formerIds = new HashMap<>();
        List<TestRun> runs = cases;
        if (hasOtherClass && producer == JUnitDialect.SUREFIRE) {
            runs = DisplayNames.replace(runs, suite.value(), formerIds);
        }
        boolean mayHaveSetUps = hasSetUpFailure || runs != cases;
        if (mayHaveSetUps) {
            runs = SetUpFailures.name(runs, suite, producer);
        }
        if (mayHaveSetUps && mayHoldRetries && (producer == JUnitDialect.OTHER || producer == JUnitDialect.SUREFIRE)) {
            runs = SetUpFailures.markRetried(runs);
        }
        if (runs != cases || !ids.among(cases).isEmpty()) {
            runs = RepeatedNames.resolve(runs, producer, mayHoldRetries);
        }
        if (runs != cases || hasVolatileName) {
            runs = VolatileNames.maskAll(runs);
        }
        return new TestSuite(suite, origin, runs, formerIds, Optional.empty());
    }
}
