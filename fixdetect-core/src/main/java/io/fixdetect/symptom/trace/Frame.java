package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.QuotedSource;
import io.fixdetect.symptom.text.Strings;

/**
 * One call in a trace, without its line number and without the names that compilers make up.
 *
 * @param owner the qualified class, or else the name of the file without its extension
 * @param function empty if it has no name
 * @param file how the path of its source file ends, or the empty string
 * @param statement the source that the trace quotes for it, as {@link QuotedSource} reads that, or the empty string
 */
public record Frame(String owner, String function, String file, Origin origin, String statement) {
    public enum Origin {
        /** Follows from the owner's package or namespace. */
        BY_NAME,
        LIBRARY,
        TEST,
        PRODUCTION
    }

    Frame(String owner, String function, String file, Origin origin) {
        this(owner, function, file, origin, "");
    }

    public Frame withStatement(String source) {
        return new Frame(owner, function, file, origin, source);
    }

    public String name() {
        return isAnonymous() ? owner : owner + '.' + function;
    }

    public String shortName() {
        if (origin == Origin.BY_NAME) {
            return name().substring(owner.lastIndexOf('.') + 1);
        }
        return function.contains(".") ? function : name();
    }

    public boolean isAnonymous() {
        return function.isEmpty();
    }

    public String topLevelOwner() {
        return Strings.before(owner, '$');
    }

    public String simpleOwner() {
        return Strings.afterLast(topLevelOwner(), '.');
    }

    public String simpleFunction() {
        return Strings.afterLast(function, '.');
    }
}
