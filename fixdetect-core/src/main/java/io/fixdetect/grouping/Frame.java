package io.fixdetect.grouping;

/**
 * One call in a trace, without its line number and without the names that compilers make up.
 *
 * @param owner the qualified class, or else the name of the file without its extension
 * @param function empty if it has no name
 * @param file how the path of its source file ends, or the empty string
 * @param statement the source that the trace quotes for it, as {@link Statements} reads that, or the empty string
 */
record Frame(String owner, String function, String file, Origin origin, String statement) {
    enum Origin {
        /** Follows from the owner's package or namespace. */
        BY_NAME,
        LIBRARY,
        TEST,
        PRODUCTION
    }

    Frame(String owner, String function, String file, Origin origin) {
        this(owner, function, file, origin, "");
    }

    Frame withStatement(String source) {
        return new Frame(owner, function, file, origin, source);
    }

    String name() {
        return isAnonymous() ? owner : owner + '.' + function;
    }

    String shortName() {
        if (origin == Origin.BY_NAME) {
            return name().substring(owner.lastIndexOf('.') + 1);
        }
        return function.contains(".") ? function : name();
    }

    boolean isAnonymous() {
        return function.isEmpty();
    }

    String topLevelOwner() {
        return Text.before(owner, '$');
    }

    String simpleOwner() {
        return Text.afterLast(topLevelOwner(), '.');
    }

    String simpleFunction() {
        return Text.afterLast(function, '.');
    }
}
