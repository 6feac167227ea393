package io.jenkins.plugins.fixdetect.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.Util;
import io.fixdetect.view.page.IssueRow;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.kohsuke.stapler.StaplerRequest2;

/** Which issues the overview lists, and in which order. It is all in the address, so a view can be shared. */
public record IssueFilter(String state, String words, String sort, int page) {
    static final int PAGE_SIZE = 100;

    private static final Map<String, Comparator<IssueRow>> ORDERS = Map.of(
            "last", Comparator.comparingInt(IssueRow::lastFailure).reversed(),
            "first", Comparator.comparingInt(IssueRow::firstFailure).reversed(),
            "failures", Comparator.comparingLong(row -> -row.issue().failures()),
            "confidence", Comparator.comparingDouble(row -> -row.issue().confidence()),
            "title", Comparator.comparing(row -> row.issue().title()));

    static IssueFilter of(StaplerRequest2 request) {
        String page = Util.fixNull(request.getParameter("page"));
        return new IssueFilter(
                Util.fixNull(request.getParameter("state")),
                Util.fixNull(request.getParameter("q")).strip(),
                Util.fixNull(request.getParameter("sort")),
                page.matches("[1-9]\\d{0,5}") ? Integer.parseInt(page) : 1);
    }

    /** On all pages. */
    List<IssueRow> apply(List<IssueRow> rows) {
        Stream<IssueRow> matching = rows.stream()
                .filter(row -> state.isEmpty() || row.issue().state().name().equals(state))
                .filter(row -> words.isEmpty()
                        || Arrays.stream(words.toLowerCase(Locale.ROOT).split("\\s+"))
                                .allMatch(row.searchText().toLowerCase(Locale.ROOT)::contains));
        Comparator<IssueRow> order = ORDERS.get(sort);
        return (order == null ? matching : matching.sorted(order)).toList();
    }

    public String linkTo(String otherState, int otherPage) {
        return "?state=" + URLEncoder.encode(otherState, UTF_8) + "&q=" + URLEncoder.encode(words, UTF_8) + "&sort="
                + URLEncoder.encode(sort, UTF_8) + "&page=" + otherPage;
    }
}
