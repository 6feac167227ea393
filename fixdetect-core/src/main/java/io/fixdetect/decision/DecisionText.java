package io.fixdetect.decision;

import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Verification;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A decision as a store keeps it and its log shows it. A released form never changes.
 *
 * @param kind one word, as the command line has it
 */
public record DecisionText(String kind, List<String> arguments) {
    private static final int PARTS_BEFORE_POLLUTERS = 4;
    private static final String PARENT = "parent";

    /** The failure of a {@link Decision.Polluted} is no part of it. */
    public static DecisionText of(Decision decision) {
        if (decision instanceof Decision.ClaimFix claim) {
            return of("claim", claim.issue(), claim.build().stream());
        } else if (decision instanceof Decision.KeepFix keep) {
            return of(
                    "keep",
                    keep.issue(),
                    Stream.of(keep.lastFailedBuild(), keep.build(), Double.toString(keep.confidence())));
        } else if (decision instanceof Decision.Merge merge) {
            return of("merge", merge.issue(), Stream.of(merge.into()));
        } else if (decision instanceof Decision.Split split) {
            return of("split", split.issue(), split.tests().stream().map(TestId::value));
        } else if (decision instanceof Decision.Experiment runs) {
            return of("experiment", runs.issue(), Stream.of(runs.commit(), text(runs.with()), text(runs.without())));
        } else if (decision instanceof Decision.Verify verify) {
            return of("verify", verify.issue(), parts(verify.verification()));
        } else if (decision instanceof Decision.Mute mute) {
            // One that says neither who nor why has the form of release 0.1.0.
            List<String> parts = List.of(mute.until().toString(), mute.by(), mute.reason());
            return of("mute", mute.issue(), parts.stream().limit((mute.by() + mute.reason()).isEmpty() ? 1 : 3));
        } else if (decision instanceof Decision.Assign assign) {
            return of("assign", assign.issue(), Stream.of(assign.assignee()));
        } else if (decision instanceof Decision.Note note) {
            return of("note", note.issue(), Stream.of(note.text()));
        } else if (decision instanceof Decision.Link link) {
            return of("link", link.issue(), Stream.of(link.url()));
        } else if (decision instanceof Decision.Polluted polluted) {
            return new DecisionText("polluted", parts(polluted.pollution()));
        }
        Decision.Rename rename = (Decision.Rename) decision;
        return of("rename", rename.from().value(), Stream.of(rename.to().value()));
    }

    private static DecisionText of(String kind, String first, Stream<String> rest) {
        return new DecisionText(kind, Stream.concat(Stream.of(first), rest).toList());
    }

    /** Empty for a kind that this release does not know. The failure is asked for only by a pollution. */
    public Optional<Decision> decision(Supplier<Failure> failure) {
        String first = arguments.get(0);
        List<String> rest = arguments.subList(1, arguments.size());
        return Optional.ofNullable(
                switch (kind) {
                    case "claim" -> new Decision.ClaimFix(first, rest.stream().findFirst());
                    case "keep" ->
                        new Decision.KeepFix(first, rest.get(0), rest.get(1), Double.parseDouble(rest.get(2)));
                    case "merge" -> new Decision.Merge(first, rest.get(0));
                    case "split" -> new Decision.Split(first, tests(rest));
                    case "experiment" ->
                        new Decision.Experiment(first, rest.get(0), Tally.parse(rest.get(1)), Tally.parse(rest.get(2)));
                    case "verify" -> new Decision.Verify(first, verification(rest));
                    case "mute" ->
                        rest.size() == 1
                                ? new Decision.Mute(first, Instant.parse(rest.get(0)))
                                : new Decision.Mute(first, Instant.parse(rest.get(0)), rest.get(1), rest.get(2));
                    case "assign" -> new Decision.Assign(first, rest.get(0));
                    case "note" -> new Decision.Note(first, rest.get(0));
                    case "link" -> new Decision.Link(first, rest.get(0));
                    case "polluted" -> new Decision.Polluted(pollution(arguments), failure.get());
                    case "rename" -> new Decision.Rename(new TestId(first), new TestId(rest.get(0)));
                    default -> null;
                });
    }

    private static Stream<String> parts(Verification verification) {
        Verification.Code code = verification.code();
        Stream<String> released = Stream.of(
                verification.verdict().name(),
                text(verification.after()),
                text(verification.before()),
                Double.toString(verification.confidence()),
                verification.time().toString(),
                code.commit(),
                code.modified() ? "modified" : "clean",
                code.control(),
                verification.detail());
        return code.againstParent() ? Stream.concat(released, Stream.of(PARENT)) : released;
    }

    private static List<String> parts(Pollution pollution) {
        List<String> parts = new ArrayList<>(List.of(
                pollution.victim().value(),
                pollution.cleaner().map(TestId::value).orElse(""),
                pollution.command(),
                Integer.toString(pollution.polluters().size())));
        pollution.polluters().forEach(polluter -> parts.add(polluter.value()));
        parts.addAll(pollution.paths());
        return parts;
    }

    private static Verification verification(List<String> parts) {
        return new Verification(
                Verification.Verdict.valueOf(parts.get(0)),
                Tally.parse(parts.get(1)),
                Tally.parse(parts.get(2)),
                Double.parseDouble(parts.get(3)),
                new Verification.Code(
                        parts.get(5),
                        parts.get(6).equals("modified"),
                        parts.get(7),
                        parts.subList(9, parts.size()).contains(PARENT)),
                parts.get(8),
                Instant.parse(parts.get(4)));
    }

    private static Pollution pollution(List<String> parts) {
        int end = PARTS_BEFORE_POLLUTERS + Integer.parseInt(parts.get(3));
        return new Pollution(
                new TestId(parts.get(0)),
                tests(parts.subList(PARTS_BEFORE_POLLUTERS, end)),
                parts.subList(end, parts.size()),
                Optional.of(parts.get(1)).filter(name -> !name.isEmpty()).map(TestId::new),
                parts.get(2));
    }

    private static String text(Tally tally) {
        return tally.failed() + "/" + tally.runs();
    }

    private static List<TestId> tests(List<String> names) {
        return names.stream().map(TestId::new).toList();
    }
}
