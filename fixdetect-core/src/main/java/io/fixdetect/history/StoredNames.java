package io.fixdetect.history;

import io.fixdetect.ingest.format.RepeatedNames;
import io.fixdetect.ingest.format.VolatileNames;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReportFile;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Weakening;
import io.fixdetect.symptom.secrets.Secrets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives names and texts the form in which a history keeps them: without secrets, and each test as it is known already. */
public final class StoredNames {
    private static final int LONGEST_BODY = 2000;

    private StoredNames() {}

    public static TestId mask(TestId test) {
        return VolatileNames.mask(new TestId(Secrets.mask(test.value())));
    }

    public static Commit mask(Commit commit) {
        // Claims stand at the start of a message, or among the trailers at its end.
        String body = Secrets.mask(commit.body());
        return new Commit(
                commit.id(),
                Secrets.mask(commit.subject()),
                commit.author(),
                commit.files(),
                body.length() <= LONGEST_BODY
                        ? body
                        : body.substring(0, body.lastIndexOf('\n', LONGEST_BODY / 2) + 1)
                                + body.substring(lineAfter(body, body.length() - LONGEST_BODY / 2 + 1)),
                commit.weakenings().stream().map(StoredNames::mask).toList());
    }

    private static int lineAfter(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end + 1;
    }

    private static Weakening mask(Weakening found) {
        return new Weakening(
                found.kind(),
                found.commit(),
                found.path(),
                Secrets.mask(found.test()),
                found.lines().stream().map(Secrets::mask).toList());
    }

    public static Decision mask(Decision decision) {
        if (decision instanceof Decision.Note note) {
            return new Decision.Note(note.issue(), Secrets.mask(note.text()));
        }
        if (decision instanceof Decision.Mute mute) {
            return new Decision.Mute(mute.issue(), mute.until(), Secrets.mask(mute.by()), Secrets.mask(mute.reason()));
        }
        if (decision instanceof Decision.Split split) {
            return new Decision.Split(
                    split.issue(), split.tests().stream().map(StoredNames::mask).toList());
        }
        if (decision instanceof Decision.Rename rename) {
            return new Decision.Rename(mask(rename.from()), mask(rename.to()));
        }
        if (decision instanceof Decision.Polluted polluted) {
            Pollution found = polluted.pollution();
            return new Decision.Polluted(
                    new Pollution(
                            mask(found.victim()),
                            found.polluters().stream().map(StoredNames::mask).toList(),
                            found.paths(),
                            found.cleaner().map(StoredNames::mask),
                            Secrets.mask(found.command())),
                    polluted.failure());
        }
        return decision;
    }

    public static Build applyTo(Build build, TestCatalog known) {
        return build.toBuilder()
                .commits(build.commits().stream().map(StoredNames::mask).toList())
                .reports(build.reports().stream()
                        .map(report -> applyTo(report, known))
                        .toList())
                .build();
    }

    public static Report applyTo(Report report, TestCatalog known) {
        known.load(report.runs().stream().map(TestRun::test));
        Map<TestId, TestId> earlier = earlierIds(report, known);
        Map<List<Object>, Integer> counts = new HashMap<>();
        List<TestRun> runs = new ArrayList<>(report.runs());
        runs.replaceAll(run -> {
            if (earlier.containsKey(run.test())) {
                return run.withTest(earlier.get(run.test()));
            }
            TestId masked = known.find(run.test()) >= 0 ? run.test() : mask(run.test());
            return masked.equals(run.test())
                    ? run
                    : run.withTest(RepeatedNames.numbered(
                            masked, counts.merge(List.of(masked, run.project()), 1, Integer::sum)));
        });
        // A suite is listed only when it fails, and nothing in the ids of its tests leads to it.
        report.files().stream()
                .flatMap(file -> file.workingSuites().stream())
                .filter(suite -> known.find(suite) >= 0)
                .distinct()
                .filter(suite ->
                        report.runs().stream().noneMatch(run -> run.test().equals(suite)))
                .forEach(suite -> runs.add(new TestRun(suite, List.of(Attempt.PASSED), Optional.empty())));
        return new Report(report.variant(), report.shard(), runs, report.complete(), report.selected());
    }

    /**
     * A class whose display name stood for it may be known under that name, or be a nested one. Of the ids that no
     * other test of the report has, the one that came up last is the one in use.
     */
    private static Map<TestId, TestId> earlierIds(Report report, TestCatalog known) {
        Map<TestId, TestId> earlier = new HashMap<>();
        if (report.files().stream().allMatch(file -> file.formerIds().isEmpty())) {
            return earlier;
        }
        Set<TestId> taken = report.runs().stream().map(TestRun::test).collect(Collectors.toSet());
        for (ReportFile file : report.files()) {
            for (TestRun run : file.runs()) {
                TestId test = run.test();
                TestId former = file.formerIds().get(test);
                if (former == null) {
                    continue;
                }
                int latest = Math.max(known.find(test), taken.contains(former) ? -1 : known.find(former));
                if (latest < 0) {
                    latest = firstNested(test, known, taken);
                }
                if (latest >= 0) {
                    earlier.put(test, known.test(latest));
                    taken.add(known.test(latest));
                }
            }
        }
        return earlier;
    }

    /** Nested classes with methods of one name are matched in the order in which they run. */
    private static int firstNested(TestId test, TestCatalog known, Set<TestId> taken) {
        String outer = test.className().split("\\$", 2)[0];
        for (int number : known.inAndBelow(outer)) {
            TestId nested = known.test(number);
            if (nested.className().startsWith(outer + '$')
                    && nested.name().equals(test.name())
                    && !taken.contains(nested)) {
                return number;
            }
        }
        return -1;
    }
}
