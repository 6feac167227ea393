package io.fixdetect.view.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Evidence;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Results;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Transition;
import io.fixdetect.view.text.GateResult;
import io.fixdetect.view.text.GateSentences;
import io.fixdetect.view.text.Sentences;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.POJONode;

/** The document of one build, as {@code record} prints it and Jenkins saves it. It holds users' text as it is. */
public record ReviewJson(
        int schema,
        String build,
        Optional<String> branch,
        @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> url,
        boolean main,
        Results results,
        boolean complete,
        boolean open,
        boolean outage,
        long repeated,
        List<Missing> missing,
        List<TestFailure> failures,
        List<StateChange> changes,
        @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<GateSummary> gate) {

    public record Missing(String test, String variant) {}

    /** Release 0.1.0 wrote none of the properties after the summary. */
    public record TestFailure(
            String test,
            String variant,
            Finding.Verdict verdict,
            boolean passedOnRetry,
            Optional<String> issue,
            String title,
            String summary,
            Optional<String> explanation,
            Optional<Double> probability,
            Optional<Evidence.Reason> reason,
            Optional<Tally> attempts,
            Optional<Integer> reruns,
            Optional<Tally> onBase,
            Optional<String> since,
            Optional<String> suspect) {
        static TestFailure of(Finding finding, boolean main) {
            Evidence evidence = finding.evidence();
            return new TestFailure(
                    finding.test().value(),
                    finding.variant(),
                    finding.verdict(),
                    finding.passedOnRetry(),
                    finding.issue(),
                    finding.title(),
                    Sentences.finding(finding, main),
                    Optional.of(GateSentences.explain(finding, main)),
                    Optional.of(Json.share(evidence.probability())),
                    Optional.of(evidence.reason()),
                    Optional.of(evidence.attempts()),
                    Optional.of(evidence.reruns()),
                    Optional.of(evidence.onBase()),
                    evidence.origin().map(Evidence.Origin::build),
                    evidence.origin().flatMap(Evidence.Origin::suspect).map(Commit::id));
        }
    }

    public record StateChange(
            String build,
            String issue,
            String title,
            Optional<State> from,
            State to,
            @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> mergedInto,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean withdrawn,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean muteEnded) {
        public static StateChange of(Transition change) {
            return new StateChange(
                    change.build(),
                    change.issue(),
                    change.title(),
                    change.from(),
                    change.to(),
                    change.mergedInto(),
                    change.withdrawn(),
                    change.muteEnded());
        }

        public ObjectNode toNode() {
            return Json.MAPPER.valueToTree(this);
        }
    }

    /** Every command with a gate tells its result in this form. */
    public record GateSummary(boolean passed, String summary) {
        public static GateSummary of(GateResult result) {
            return new GateSummary(result.passed(), result.sentence());
        }
    }

    public ReviewJson {
        // Release 0.1.0 did not write this property.
        missing = requireNonNullElse(missing, List.of());
    }

    public static ReviewJson of(BuildReview review, Optional<Gate> gate) {
        return new ReviewJson(
                Json.SCHEMA,
                review.build(),
                review.branch(),
                review.url(),
                review.main(),
                review.results(),
                review.complete(),
                review.open(),
                review.outage(),
                review.repeated(),
                review.missing().stream()
                        .map(each -> new Missing(each.test().value(), each.variant()))
                        .toList(),
                review.findings().stream()
                        .map(each -> TestFailure.of(each, review.main()))
                        .toList(),
                review.transitions().stream().map(StateChange::of).toList(),
                gate.map(asked -> GateSummary.of(Sentences.viewOf(asked, review))));
    }

    /**
     * Reads what any release has written.
     *
     * @throws tools.jackson.core.JacksonException if the text is no JSON object of this shape
     */
    public static ReviewJson parse(String json) {
        return Json.MAPPER.readValue(json, ReviewJson.class);
    }

    public JsonNode toNode() {
        return new POJONode(this);
    }

    /** Nothing but maps, lists and plain values, just as a script would read them from the text. */
    public Map<String, Object> toMap() {
        return Json.MAPPER.readValue(Json.MAPPER.writeValueAsBytes(this), new TypeReference<>() {});
    }
}
