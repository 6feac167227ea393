package io.fixdetect.symptom.secrets;

import io.fixdetect.symptom.text.Strings;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks values that only their name marks as secret: {@code password=x}, {@code "token": "x"}, {@code --secret x}. */
final class NamedSecrets {
    static final List<String> HINTS = List.of(
            "passw",
            "passphrase",
            "pwd",
            "secret",
            "token",
            "key",
            "credential",
            "authorization",
            "sig=",
            "signature=");

    private static final Pattern NAME =
            Pattern.compile("(?i)(?=[pstac?&])(pass(?:word|wd|phrase)|pwd|secret|token|credentials?|"
                    + "(?:api|access|secret|private|account|signing)[_.-]?key|authorization|[?&-]sig(?:nature)?(?==))"
                    + "(\\\\?[\"']]?)?(?:[ \\t]{0,8}+(=>|:=|=(?!=)|:(?!:))[ \\t]{0,8}+| )");

    private static final Pattern QUOTED = Pattern.compile(
            "(\\\\\")(?:[^\\\\\\r\\n]|\\\\[^\"\\r\\n])*+|(\")(?:[^\"\\\\\\r\\n]|\\\\.)*+|(')(?:[^'\\\\\\r\\n]|\\\\.)*+");
    private static final Pattern WORD =
            Pattern.compile("(?:[^\\s\"'&,;)\\]}\\\\]|[&,;)\\]}\\\\]++(?=[^\\s\"'=&,;]{1,64}+(?![^\\s\"'&,;])))++");
    private static final Pattern REST_OF_LINE = Pattern.compile("[^\\r\\n]++");

    /** Nothing, a structure, or what the rule for authorisation headers has left. */
    private static final Pattern HARMLESS = Pattern.compile("[\\s{\\[})\\],;&]|(?:null|None|nil|true|false)\\b|(?i:"
            + Secrets.SCHEMES + "|digest|oauth|aws4-hmac-sha256) \\*\\*\\*|--");

    private static final Pattern LOOKS_RANDOM = Pattern.compile("[\"']?(?=[^\\s\"']{0,63}\\d)[^\\s\"']{8}");
    private static final Pattern LAST_WORD = Pattern.compile("[\"']|[^\\s]{1,64}+(?m:$)");
    private static final int MAX_CONTEXT = 64;

    private NamedSecrets() {}

    static String mask(String text) {
        StringBuilder masked = new StringBuilder();
        Matcher name = NAME.matcher(text);
        int copied = 0;
        int next = 0;
        while (name.find(next)) {
            next = name.end();
            Optional<Pattern> shape = startsAt(HARMLESS, text, next) ? Optional.empty() : valueShape(text, name);
            if (shape.isEmpty()) {
                continue;
            }
            Matcher value = QUOTED.matcher(text).region(next, text.length());
            boolean quoted = value.lookingAt();
            if (quoted || value.usePattern(shape.get()).lookingAt()) {
                int openingQuote = !quoted ? 0 : text.charAt(next) == '\\' ? 2 : 1;
                masked.append(text, copied, next + openingQuote).append(Secrets.MASK);
                copied = value.end();
                next = copied;
            }
        }
        return copied == 0 ? text : masked.append(text, copied, text.length()).toString();
    }

    /** How far the value reaches if it is not quoted; empty if this is ordinary text. */
    private static Optional<Pattern> valueShape(String text, Matcher name) {
        int start = startOfName(text, name.start());
        String fullName = text.substring(start, name.end(1));
        String separator = name.group(3);
        if (separator == null) {
            return Optional.of(WORD).filter(word -> fullName.startsWith("--") && name.group(2) == null);
        }
        if (!separator.equals(":") || name.group(2) != null) {
            return Optional.of(WORD);
        }
        String before = text.substring(Math.max(0, start - MAX_CONTEXT), start);
        String beforeOnLine = Strings.afterLast(before, '\n').strip();
        boolean inSentence = before.endsWith(" ")
                && !beforeOnLine.isEmpty()
                && Character.isLetter(beforeOnLine.charAt(beforeOnLine.length() - 1));
        if (!inSentence && !isClassName(fullName)) {
            return Optional.of(beforeOnLine.isEmpty() ? REST_OF_LINE : WORD);
        }
        // "Unexpected token: foo" and "Invalid password: too short" are prose, but "with password: letmein" is not.
        boolean isPassword = name.group(1).regionMatches(true, 0, "pass", 0, "pass".length());
        boolean secret =
                startsAt(LOOKS_RANDOM, text, name.end()) || (isPassword && startsAt(LAST_WORD, text, name.end()));
        return secret ? Optional.of(WORD) : Optional.empty();
    }

    private static int startOfName(String text, int keyword) {
        int start = keyword;
        while (start > Math.max(0, keyword - MAX_CONTEXT) && isNamePart(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private static boolean isNamePart(char c) {
        return Character.isLetterOrDigit(c) || "_.$-".indexOf(c) >= 0;
    }

    /** Such as {@code auth.InvalidToken}, in the first line of a trace. */
    private static boolean isClassName(String name) {
        String simple = Strings.afterLast(name, '.');
        return Character.isUpperCase(simple.charAt(0))
                && simple.indexOf('-') < 0
                && simple.chars().anyMatch(Character::isLowerCase)
                && simple.chars().filter(Character::isUpperCase).count() > 1;
    }

    private static boolean startsAt(Pattern pattern, String text, int index) {
        return pattern.matcher(text).region(index, text.length()).lookingAt();
    }
}
