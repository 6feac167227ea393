package io.fixdetect.symptom.secrets;

import io.fixdetect.model.Failure;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Masks tokens and passwords, so that failures can be stored and shown. Masking twice changes nothing more. */
public final class Secrets {
    static final String MASK = "***";
    static final String SCHEMES = "basic|bearer|token|negotiate|ntlm|apikey";

    /** A token may follow a colour code directly. */
    private static final String START = "(?:(?<![\\w-])|(?<=[\\[;]\\d{1,2}m))";

    private static final List<Rule> RULES = List.of(
            new Rule(
                    "(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:[^-]|-(?!----))*+(?=-----END )",
                    "private key"),
            // A block that is cut off ends with its last line of Base64.
            new Rule(
                    "(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:(?:\\s|\\\\[rn])*+[A-Za-z0-9+/=]{16,}+)++",
                    "private key"),
            new Rule("(://[^\\s/:@]{0,256}+:)(?:[^\\s/@]*+@(?=[^\\s/@]*+@))*+[^\\s/@]++(?=@)", "://"),
            new Rule("(://)[\\w-]{20,}+(?=@)", "://"),
            new Rule(
                    "(?i)(authorization\\\\?[\"']? ?[:=] ?\\\\?[\"'\\[]{0,2}+(?:" + SCHEMES + ") )"
                            + "[^\\s\"'\\\\,\\]]++",
                    "authorization"),
            new Rule("(?i)(authorization: (?:digest|oauth|aws4-hmac-sha256) ).++", "authorization"),
            new Rule("((?m:^)[ \\t<>]{0,16}+(?i:(?:set-)?cookie): )(?=[^\\s=]++=).++", "cookie"),
            new Rule("(\\b[Bb]earer )(?=[\\w.~+/-]{0,64}\\d)[\\w.~+/=-]{8,}+", "bearer"),
            new Rule("(?i)(<[\\w:.-]{0,32}(?:password|secret|token|api-?key)>)[^<\\n]++(?=</)", "</"),
            new Rule("()" + START + "eyJ[\\w-]{8,}+\\.[\\w-]{2,}+(?:\\.[\\w-]*+){1,3}", "eyj"),
            new Rule("((?:_PASS|\\.pass|_pass)=)[^\\s\"',;&]++", "pass="),
            new Rule("((?<!\\S)(?:-u|--user)[ =][\"']?[\\w.@-]{1,64}+:)(?!\\d++(?!\\S))[^\\s\"']++", "-u ", "--user"),
            new Rule("(?i)((?:password|secret)(?: ==>)? expected: ?<)[^>\\n]++", " expected:"),
            new Rule("(?i)((?:password|secret)(?: ==>)? expected: ?<\\*\\*\\*> but was: ?<)[^>\\n]++", " expected:"),
            new Rule("(hooks\\.slack\\.com/services/)[\\w/]++", "hooks.slack.com"),
            token(
                    "gh[pousr]_[A-Za-z0-9]{20,}+|github_pat_\\w{20,}+",
                    "ghp_",
                    "gho_",
                    "ghu_",
                    "ghs_",
                    "ghr_",
                    "github_pat_"),
            token("gl(?:pat|ptt|rt|dt|cbt)-[\\w-]{16,}+", "glpat-", "glptt-", "glrt-", "gldt-", "glcbt-"),
            token("A[KS]IA[A-Z0-9]{16}\\b", "akia", "asia"),
            token("(?:xox[a-z]|xapp)-[\\w-]{10,}+", "xox", "xapp-"),
            token("(?:AIza|ya29\\.|GOCSPX-)[\\w-]{20,}+", "aiza", "ya29.", "gocspx-"),
            token("(?:npm|hf)_[A-Za-z0-9]{30,}+|(?:pypi-|dckr_pat_)[\\w-]{24,}+", "npm_", "hf_", "pypi-", "dckr_pat_"),
            token("[sr]k_(?:live|test)_\\w{16,}+|sk-[\\w-]{32,}+", "k_live_", "k_test_", "sk-"));

    /** One mask can change what another rule sees. Real text settles in the second pass. */
    private static final int MAX_PASSES = 8;

    private Secrets() {}

    public static Failure mask(Failure failure) {
        return new Failure(mask(failure.type()), mask(failure.message()), mask(failure.trace()));
    }

    public static String mask(String text) {
        String current = text;
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            String next = maskOnce(current);
            if (next.equals(current)) {
                break;
            }
            current = next;
        }
        return current;
    }

    private static String maskOnce(String text) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        String masked = text;
        for (Rule rule : RULES) {
            if (rule.hints().stream().anyMatch(lowerCase::contains)) {
                masked = rule.pattern().matcher(masked).replaceAll("$1" + MASK);
            }
        }
        return NamedSecrets.HINTS.stream().anyMatch(lowerCase::contains) ? NamedSecrets.mask(masked) : masked;
    }

    private static Rule token(String regex, String... hints) {
        return new Rule("()" + START + "(?:" + regex + ")", hints);
    }

    /**
     * @param pattern its first group is kept, and the rest masked
     * @param hints one of them is in every match, in lower case; looking for them is far cheaper than the pattern
     */
    private record Rule(Pattern pattern, List<String> hints) {
        Rule(String regex, String... hints) {
            this(Pattern.compile(regex), List.of(hints));
        }
    }
}
