package io.jenkins.plugins.fixdetect.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.Util;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.State;
import io.fixdetect.view.summary.IssueFilter;
import io.fixdetect.view.summary.IssueOrder;
import io.fixdetect.view.summary.JobStatus;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import org.kohsuke.stapler.StaplerRequest2;

/** Which period and which issues the overview shows. It is all in the address, so a view can be shared. */
@Restricted(NoExternalUse.class)
public record ViewQuery(String state, String words, String owner, String sort, String since, int page) {
    static final int PAGE_SIZE = 100;

    static ViewQuery of(StaplerRequest2 request) {
        UnaryOperator<String> given =
                name -> Util.fixNull(request.getParameter(name)).strip();
        String page = given.apply("page");
        return new ViewQuery(
                given.apply("state"),
                given.apply("q"),
                given.apply("owner"),
                given.apply("sort"),
                given.apply("since"),
                page.matches("[1-9]\\d{0,5}") ? Integer.parseInt(page) : 1);
    }

    /**
     * Any state that is none, such as ALL, stands for all issues.
     *
     * @throws IllegalArgumentException if it asks for a period that cannot be counted
     */
    JobStatus applyTo(Analysis analysis) {
        return new JobStatus(
                analysis,
                Optional.of(since)
                        .filter(text -> !text.isEmpty())
                        .map(text -> JobStatus.since(text, analysis, Instant.now())),
                new IssueFilter(
                        Stream.of(State.values())
                                .filter(one -> one.name().equals(state))
                                .collect(Collectors.toSet()),
                        owner,
                        words,
                        !state.isEmpty(),
                        Stream.of(IssueOrder.values())
                                .filter(order -> order.key().equals(sort))
                                .findFirst()
                                .orElse(IssueOrder.COST)));
    }

    ViewQuery forUsualPeriod() {
        return new ViewQuery(state, words, owner, sort, "", page);
    }

    public String linkToOwner(String other) {
        return new ViewQuery("", "", other, sort, since, 1).linkTo("", 1);
    }

    public String linkTo(String otherState, int otherPage) {
        return "?state=" + URLEncoder.encode(otherState, UTF_8) + "&q=" + URLEncoder.encode(words, UTF_8) + "&owner="
                + URLEncoder.encode(owner, UTF_8) + "&sort=" + URLEncoder.encode(sort, UTF_8) + "&since="
                + URLEncoder.encode(since, UTF_8) + "&page=" + otherPage;
    }
}
