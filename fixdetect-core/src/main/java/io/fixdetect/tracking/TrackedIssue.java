package io.fixdetect.tracking;

import io.fixdetect.changepoint.Cue;
import io.fixdetect.changepoint.Experience;
import io.fixdetect.changepoint.Retries;
import io.fixdetect.model.Event;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Transition;
import io.fixdetect.model.Triage;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One issue of the main branch: turns each build into an exposure or none, and keeps the changes of state. */
final class TrackedIssue {
    private static final int LONGEST_SAMPLE = 6000;

    /** Shares of an exposure are fractions, whose sum may round to just under one. */
    private static final double WHOLE = 1 - 1e-9;

    private final String group;
    private final String id;
    private final String title;
    private final Sites sites;
    private final Evidence evidence;
    private final List<Event> events = new ArrayList<>();
    private Failure sample = Failure.UNKNOWN;
    private long failures;

    /** The strongest cue, and the shares of an exposure, that have gathered since the last exposure. */
    private Cue cue = Cue.UNCHANGED;

    private double exposure;

    TrackedIssue(String group, String id, String title, Sites sites, Evidence evidence) {
        this.group = group;
        this.id = id;
        this.title = title;
        this.sites = sites;
        this.evidence = evidence;
    }

    String group() {
        return group;
    }

    String id() {
        return id;
    }

    Optional<Site> site(Site.Key key) {
        return sites.find(key);
    }

    /** Takes in the build of the first failure, which the evidence already holds. */
    void open(BuildResults results, List<Occurrence> occurrences) {
        sites.add(results, occurrences, Cue.UNKNOWN);
        count(occurrences);
    }

    void claimFix() {
        cue = Cue.CLAIMED;
    }

    /** Takes in the latest of the builds. */
    void add(MainBuilds builds, BuildResults results, ChangedFiles changes, List<Occurrence> occurrences) {
        count(occurrences);
        if (isAboutOldCode(builds, !occurrences.isEmpty())) {
            return;
        }
        cue = cue.and(sites.cueFrom(changes));
        if (!occurrences.isEmpty() && evidence.state() == State.FIXED) {
            sites.forgetFlakiness();
        }
        double share = sites.add(results, occurrences, cue);
        if (!occurrences.isEmpty()) {
            evidence.failed(builds.latest(), cue, mildestRetries(occurrences));
            cue = Cue.UNCHANGED;
            exposure = 0;
        } else if (!sites.areGone()) {
            exposure += share;
            if (exposure >= WHOLE) {
                evidence.passed(builds.latest(), cue);
                cue = Cue.UNCHANGED;
                exposure = Math.max(0, exposure - 1);
            }
        }
    }

    /** A failure on code from before the fix does not refute it; a pass on code from before a failure is no news. */
    private boolean isAboutOldCode(MainBuilds builds, boolean failed) {
        RunLog log = evidence.log();
        return failed
                ? fixBuild().filter(builds::latestLacks).isPresent()
                : builds.latestLacks(log.buildOf(log.lastFailure()));
    }

    private Optional<Integer> fixBuild() {
        return evidence.fix().map(fix -> evidence.log().buildOf(fix.likeliest()));
    }

    static Retries mildestRetries(List<Occurrence> occurrences) {
        return occurrences.stream()
                .map(Occurrence::retries)
                .reduce(Retries::milder)
                .orElseThrow();
    }

    private void count(List<Occurrence> occurrences) {
        if (!occurrences.isEmpty()) {
            failures += occurrences.size();
            Failure latest = occurrences.get(0).failure();
            sample = new Failure(latest.type(), shortened(latest.message()), shortened(latest.trace()));
        }
    }

    private static String shortened(String text) {
        if (text.codePointCount(0, text.length()) <= LONGEST_SAMPLE) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, LONGEST_SAMPLE / 2))
                + "\n[...]\n"
                + text.substring(text.offsetByCodePoints(text.length(), -LONGEST_SAMPLE / 2));
    }

    /** Ends a build, and returns the change of state if it brought one. */
    Optional<Transition> conclude(String build) {
        State state = evidence.state() != State.FIXED && sites.areGone() ? State.NOT_RUN : evidence.state();
        Optional<State> before = events.isEmpty() ? Optional.empty() : Optional.of(state());
        if (before.equals(Optional.of(state))) {
            return Optional.empty();
        }
        events.add(new Event(build, state));
        return Optional.of(new Transition(build, id, title, before, state));
    }

    private State state() {
        return events.get(events.size() - 1).state();
    }

    boolean isLatestEvent(Transition transition) {
        return events.get(events.size() - 1).equals(new Event(transition.build(), transition.to()));
    }

    /**
     * Judges a failure of this issue before the build is taken in.
     *
     * @param earlierInBranch the failures in a row that came before it in a side branch
     */
    Verdict judge(Site.Key key, int earlierInBranch, int commit, MainBuilds builds) {
        if (state() == State.FIXED
                && fixBuild().filter(fix -> builds.lacks(commit, fix)).isEmpty()) {
            return Verdict.REOPENED;
        }
        Optional<Site> site = sites.find(key);
        if (site.isEmpty()) {
            return Verdict.NEW;
        }
        if (site.get().excuses(site.get().streak() + earlierInBranch + 1)) {
            return Verdict.KNOWN_FLAKY;
        }
        return evidence.wasReopened() && state() != State.FIXED ? Verdict.REOPENED : Verdict.BROKEN;
    }

    Optional<Triage.ClaimStatus> claim() {
        return cue == Cue.CLAIMED ? Optional.of(Triage.ClaimStatus.WAITING) : evidence.claim();
    }

    Issue snapshot(List<String> builds, Triage triage) {
        RunLog log = evidence.log();
        boolean runs = state() != State.NOT_RUN;
        return new Issue(
                id,
                title,
                state(),
                sites.tests(),
                sites.variants(),
                failures,
                log.between(0, log.runs()),
                evidence.cleanRuns(),
                builds.get(log.buildOf(0)),
                builds.get(log.buildOf(log.lastFailure())),
                evidence.probabilityFixed(),
                evidence.cleanRunsNeeded(),
                evidence.change(builds).filter(change -> runs),
                sample,
                events,
                log.timeline(builds),
                triage);
    }

    void writeTo(DataOutput out) throws IOException {
        sites.writeTo(out);
        Wire.writeText(out, group, id, title);
        evidence.writeTo(out);
        Wire.writeAll(out, events, event -> {
            Wire.writeText(out, event.build());
            out.writeInt(event.state().ordinal());
        });
        Wire.writeText(out, sample.type(), sample.message(), sample.trace());
        out.writeLong(failures);
        out.writeInt(cue.ordinal());
        out.writeDouble(exposure);
    }

    static TrackedIssue readFrom(DataInput in, TestCatalog catalog, double confidence, Experience job)
            throws IOException {
        Sites sites = new Sites(catalog);
        sites.restore(in);
        TrackedIssue issue = new TrackedIssue(
                Wire.readText(in), Wire.readText(in), Wire.readText(in), sites, Evidence.readFrom(in, confidence, job));
        issue.events.addAll(Wire.readAll(in, () -> new Event(Wire.readText(in), Wire.readEnum(in, State.class))));
        issue.sample = new Failure(Wire.readText(in), Wire.readText(in), Wire.readText(in));
        issue.failures = in.readLong();
        issue.cue = Wire.readEnum(in, Cue.class);
        issue.exposure = in.readDouble();
        return issue;
    }
}
