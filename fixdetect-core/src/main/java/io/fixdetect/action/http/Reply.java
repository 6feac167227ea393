package io.fixdetect.action.http;

import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** A service's answer. */
public record Reply(int status, HttpHeaders headers, String text) {
    private static final Pattern NEXT_PAGE = Pattern.compile("<([^>]*)>\\s*;\\s*rel=\"next\"");
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    /** Missing if the text is not JSON. */
    public JsonNode json() {
        try {
            return JsonMapper.shared().readTree(text);
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }

    public Optional<String> nextPage() {
        return NEXT_PAGE
                .matcher(header("Link"))
                .results()
                .map(link -> link.group(1))
                .findFirst();
    }

    String header(String name) {
        return headers.firstValue(name).orElse("").strip();
    }

    /** GitHub also says so with a 403. */
    boolean isRateLimit() {
        return status == 429
                || (status == 403
                        && (retryAfter().isPresent()
                                || text.toLowerCase(Locale.ROOT).contains("rate limit")));
    }

    /** Points in time are taken by the service's own clock. */
    Optional<Duration> retryAfter() {
        String after = header("Retry-After");
        String reset = header("X-RateLimit-Reset");
        Instant now = date(header("Date")).orElseGet(Instant::now);
        Optional<Instant> until = after.matches("\\d{1,9}")
                ? Optional.of(now.plusSeconds(Long.parseLong(after)))
                : header("X-RateLimit-Remaining").equals("0") && reset.matches("\\d{1,12}")
                        ? Optional.of(Instant.ofEpochSecond(Long.parseLong(reset) + 1))
                        : date(after);
        return until.map(time -> time.isBefore(now) ? Duration.ZERO : Duration.between(now, time))
                .map(wait -> wait.compareTo(LONGEST_WAIT) > 0 ? LONGEST_WAIT : wait);
    }

    private static Optional<Instant> date(String text) {
        try {
            return Optional.of(ZonedDateTime.parse(text, DateTimeFormatter.RFC_1123_DATE_TIME)
                    .toInstant());
        } catch (DateTimeParseException none) {
            return Optional.empty();
        }
    }
}
