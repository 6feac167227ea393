package io.fixdetect.action.jira;

import io.fixdetect.action.ticket.Message;
import java.util.regex.Pattern;

/**
 * Jira's wiki markup. It has no escape that stops an address or a ticket's key from becoming a link, so whatever is not plain
 * prose goes into a block that Jira does not format.
 */
final class WikiMarkup implements Message.Markup {
    /** Brackets around a few letters, and a colon before one, are emoticons. */
    private static final Pattern PROSE = Pattern.compile(
            "(?:(?<= )\\d{4}-\\d\\d-|[\\p{Alnum} ,'\"%#]|[.;:](?= |$)|\\((?=\\d|[^()]{8})|(?<![;:])\\))*");

    private static final Pattern LINE = Pattern.compile("(.{40,100}) (?=.)");

    @Override
    public String heading(String ours) {
        return "h3. " + ours;
    }

    @Override
    public String sentence(String text) {
        return PROSE.matcher(text).matches()
                ? text
                : code(text.length() > 100 ? LINE.matcher(text).replaceAll("$1\n") : text);
    }

    @Override
    public String code(String text) {
        return "{noformat}\n" + text.replaceAll("(?i)\\{(?=noformat)", "{ ") + "\n{noformat}";
    }

    @Override
    public String link(String ours, String url) {
        return "[" + ours + "|" + url.replace("[", "%5B").replace("]", "%5D") + "]";
    }
}
