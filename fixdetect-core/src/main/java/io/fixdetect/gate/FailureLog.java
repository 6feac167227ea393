package io.fixdetect.gate;

import static java.util.Objects.requireNonNull;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.decision.SymptomInTest;
import io.fixdetect.decision.SymptomRedirects;
import io.fixdetect.gate.odds.Streak;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.MainHistory;
import io.fixdetect.history.TestStatus;
import io.fixdetect.issue.CuesAndRetries;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.TestId;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The latest failures of each symptom in each test and variant, on all branches. The invocations of a method share theirs. */
public final class FailureLog {
    /** Older ones no longer move the estimate of a flake's rate. */
    private static final int MOST_SIGHTINGS = 60;

    /**
     * Each list is oldest first.
     *
     * @param restarts how often the main branch had started anew when they were added
     */
    private record OfSymptom(int restarts, TreeMap<String, List<Sighting>> byMethod) {}

    /** Where a failure's sightings are. */
    record Key(String group, String variant, TestId method) {
        static Key of(Occurrence failure) {
            return new Key(failure.group(), failure.where().variant(), failure.method());
        }

        private String inSymptom() {
            return variant + '\0' + method;
        }
    }

    private final StateTable<OfSymptom> symptoms;
    private final int restarts;
    private final Issues issues;
    private final MainHistory main;

    public FailureLog(JobState state, int restarts, Issues issues) {
        this.restarts = restarts;
        symptoms = state.table("sightings", OfSymptom.class);
        this.issues = issues;
        main = issues.history();
    }

    /** What side branches have shown still holds once a stand-in has given way to the real main branch. */
    private Optional<OfSymptom> find(String group) {
        return symptoms.find(group).map(symptom -> {
            if (symptom.restarts == restarts) {
                return symptom;
            }
            symptom.byMethod.values().forEach(sightings -> {
                sightings.removeIf(Sighting::isOnMain);
                sightings.replaceAll(Sighting::beforeMain);
            });
            symptom.byMethod.values().removeIf(List::isEmpty);
            return symptoms.put(group, new OfSymptom(restarts, symptom.byMethod));
        });
    }

    private OfSymptom get(String group) {
        return find(group).orElseGet(() -> symptoms.put(group, new OfSymptom(restarts, new TreeMap<>())));
    }

    /** Oldest first, and with the end of each streak that the main branch has seen by now. */
    List<Sighting> of(Key key) {
        return find(key.group)
                .map(symptom -> symptom.byMethod.get(key.inSymptom()))
                .map(sightings -> withEnds(sightings, key))
                .orElse(List.of());
    }

    /** The first one of each test that has had the symptom in the variant, oldest first. */
    List<Sighting> firstInEachTest(Key key) {
        return find(key.group).stream()
                .flatMap(symptom -> symptom.byMethod.subMap(key.variant + '\0', key.variant + '\1').values().stream())
                .map(sightings -> withEnds(sightings, key).get(0))
                .sorted(Comparator.comparingInt(sighting -> sighting.at().builds()))
                .toList();
    }

    List<TestId> testsWith(Key key) {
        return firstInEachTest(key).stream()
                .map(first -> main.catalog().test(first.at().test()))
                .toList();
    }

    private List<Sighting> withEnds(List<Sighting> sightings, Key key) {
        sightings.replaceAll(sighting -> sighting.goesOn() ? withEnd(sighting, key) : sighting);
        return sightings;
    }

    private Sighting withEnd(Sighting streak, Key key) {
        int test = streak.at().test();
        int build = streak.until() + 1;
        while (build <= main.builds().latest()) {
            if (main.tests().statusIn(build, key.variant, test) != TestStatus.PASSED) {
                build = main.tests().nextChange(build, key.variant, test);
            } else if (main.builds().isOlderThan(build, streak.until())) {
                build++;
            } else {
                return streak.endedBy(endOf(streak, build, key), build);
            }
        }
        return streak;
    }

    private Streak.End endOf(Sighting streak, int passed, Key key) {
        MainBuilds builds = main.builds();
        CuesAndRetries cues = issues.index()
                .find(new SymptomInTest(
                        key.group, main.catalog().test(streak.at().test())))
                .map(found -> found.issue().cues())
                .orElseGet(CuesAndRetries::new);
        Cue cue = IntStream.rangeClosed(streak.until() + 1, passed)
                .mapToObj(build -> cues.cueIn(build, builds))
                .reduce(Cue.UNCHANGED, Cue::and);
        if (cue.touchesIssue() || builds.revisitedBy(passed).equals(OptionalInt.of(streak.from()))) {
            return Streak.End.REPAIR;
        }
        return cue == Cue.UNCHANGED ? Streak.End.SAME_CODE : Streak.End.OTHER_CHANGE;
    }

    /** A failure on the main branch comes after that branch has taken in its build. */
    void add(Key key, Sighting latest) {
        List<Sighting> sightings =
                withEnds(get(key.group).byMethod.computeIfAbsent(key.inSymptom(), unused -> new ArrayList<>(1)), key);
        Optional<Sighting> own = sightings.stream()
                .filter(old -> old.branch().equals(latest.branch()))
                .filter(old -> !old.isOnMain()
                        || old.goesOn()
                        || (old.until() == latest.until() && old.streak().end() == Streak.End.NOT_SEEN))
                .findFirst();
        if (own.filter(old -> old.isOnMain() ? old.until() == latest.until() : old.showsFlake() && !latest.showsFlake())
                .isPresent()) {
            return;
        }
        own.ifPresent(sightings::remove);
        sightings.add(own.filter(Sighting::isOnMain)
                .map(old -> old.followedBy(latest))
                .orElse(latest));
        // A single failure of the main branch may yet turn out to be a flake.
        List<Sighting> breaks = sightings.stream()
                .filter(old -> old.streak().builds() > 1 && old.isOnMain())
                .toList();
        sightings.removeIf(old -> breaks.stream().anyMatch(streak -> streak.accountsFor(old)));
        sightings.subList(0, Math.max(0, sightings.size() - MOST_SIGHTINGS)).clear();
    }

    /** A side branch has built a commit again, and the test has now passed. */
    void passedOnSameCode(Key key, String branch) {
        find(key.group)
                .map(symptom -> symptom.byMethod.get(key.inSymptom()))
                .ifPresent(sightings -> sightings.replaceAll(
                        old -> old.branch().equals(branch) ? old.endedBy(Streak.End.SAME_CODE, old.until()) : old));
    }

    /** Follows a merge or a split. */
    public void move(SymptomRedirects.Redirect redirect) {
        OfSymptom from = find(redirect.from()).orElse(null);
        if (from == null || redirect.from().equals(redirect.to())) {
            return;
        }
        OfSymptom to = get(redirect.to());
        for (String method : List.copyOf(from.byMethod.keySet())) {
            List<Sighting> moving = requireNonNull(from.byMethod.get(method));
            if (moving.stream()
                    .anyMatch(sighting ->
                            redirect.moves(main.catalog().test(sighting.at().test())))) {
                List<Sighting> joined = to.byMethod.computeIfAbsent(method, unused -> new ArrayList<>());
                joined.addAll(moving);
                joined.sort(Comparator.comparingInt(sighting -> sighting.at().builds()));
                from.byMethod.remove(method);
            }
        }
    }
}
