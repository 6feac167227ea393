package io.fixdetect.symptom.text;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces what varies from run to run in a message with placeholders. */
public final class Masks {
    private static final String DAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6}+";
    private static final String MONTH =
            "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)" + "(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?";
    private static final String PATH_PART = "[^\\s/\\\\\"'`<>()\\[\\]{},;:]";

    private static final Pattern DATE =
            Pattern.compile("\\b(?:" + DAY + ",? )?(?:\\d\\d? )?" + MONTH + ",? {1,2}\\d++");
    private static final Pattern TIME_OF_DAY =
            Pattern.compile("(?<!\\d)\\d\\d?:\\d\\d(?::\\d\\d)? (?:[AP]M|UTC|GMT|[A-Z]{1,3}T)\\b");
    private static final Pattern QUANTITY = Pattern.compile("(?i)(?<![\\w.-])\\d[\\d.]*+ ?(?:[nu\\x{B5}m]?s|"
            + "(?:nano|micro|milli)?sec(?:ond)?s?|millis|nanos|min(?:ute)?s?|hours?|days?|[kmgt]i?b|bytes?)\\b");
    private static final Pattern THREAD =
            Pattern.compile("Thread\\[[^\\[\\]]*+]|(?<=[Tt]hread )(?:main|Test worker)\\b");
    private static final Pattern IDENTITY = Pattern.compile("(?<=[\\w;\\]])@\\p{XDigit}{1,16}+(?![\\w.-])");
    private static final Pattern PATH = Pattern.compile("(?<!" + PATH_PART + "|[/\\\\])(?:[A-Za-z]:(?=[/\\\\]))?"
            + PATH_PART + "*+(?:[/\\\\]++" + PATH_PART + "*+)++");
    private static final Pattern TEMPORARY =
            Pattern.compile("(?i)(?:^|[/\\\\])(?:\\.?te?mp(?:dir)?|var/folders|junit-?\\d++)[/\\\\]");
    private static final Pattern ABSOLUTE = Pattern.compile("(?:[A-Za-z]:|~)?(?:/(?!/)|///|\\\\)");

    /** Letters and digits with the punctuation that joins them into one address, date or name. */
    private static final Pattern TOKEN = Pattern.compile("(?<!\\w)-?\\w++(?:[-.:+]{1,2}+\\w++)*+");

    private static final Pattern NUMBER = Pattern.compile("-?[\\d.]++");
    private static final Pattern ADDRESS =
            Pattern.compile("localhost|(?:\\d++\\.){3}\\d++|[A-Za-z][\\w.-]*+:\\d{2,5}$");

    /** Random text that happens to hold no digit: hex, no vowels, mixed case, or a temporary file's name. */
    private static final Pattern RANDOM = Pattern.compile("(?<![A-Za-z])(?:[a-f]{7,}+|(?!https)[b-df-hj-np-tv-xz]{5,}+|"
            + "tmp[a-z_]{6,}+)(?![A-Za-z])|(?:[a-z]{1,2}+[A-Z]{1,3}+){3}");

    private Masks() {}

    public static String apply(String message) {
        String masked = THREAD.matcher(message).replaceAll("<thread>");
        masked = replace(PATH, masked, Masks::maskPath);
        masked = IDENTITY.matcher(masked).replaceAll("@<id>");
        masked = DATE.matcher(masked).replaceAll("<time>");
        masked = TIME_OF_DAY.matcher(masked).replaceAll("<time>");
        masked = QUANTITY.matcher(masked).replaceAll("<n>");
        return replace(TOKEN, masked, Masks::maskToken);
    }

    private static String replace(Pattern pattern, String text, UnaryOperator<String> mask) {
        return pattern.matcher(text).replaceAll(match -> Matcher.quoteReplacement(mask.apply(match.group())));
    }

    private static String maskPath(String path) {
        if (TEMPORARY.matcher(path).find()) {
            return "<tmp>";
        }
        int name = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
        boolean hasDirectory = name > 0 && ABSOLUTE.matcher(path).lookingAt();
        return hasDirectory ? "<path>/" + path.substring(name + 1) : path;
    }

    private static String maskToken(String token) {
        if (ADDRESS.matcher(token).lookingAt()) {
            return "<address>";
        }
        if (token.chars().anyMatch(Character::isDigit)) {
            return NUMBER.matcher(token).matches() ? "<n>" : "<id>";
        }
        return RANDOM.matcher(token).find() ? "<id>" : token;
    }
}
