package io.fixdetect.polluters.names;

/** Tests as {@code pkg.Class#method}. All invocations of a parameterised method are one test. */
public final class TestNames {
    private TestNames() {}

    /** From {@code method[1](pkg.Class)}. */
    public static String ofJUnit4(String displayName) {
        int open = displayName.lastIndexOf('(');
        if (open < 0 || !displayName.endsWith(")")) {
            return displayName;
        }
        return displayName.substring(open + 1, displayName.length() - 1) + "#"
                + withoutArguments(displayName.substring(0, open));
    }

    /** Up to the first bracket, which in Kotlin can also be part of a method's own name. */
    public static String withoutArguments(String method) {
        int end = 0;
        while (end < method.length() && (end == 0 || "[(".indexOf(method.charAt(end)) < 0)) {
            end++;
        }
        return method.substring(0, end).strip();
    }

    public static String classOf(String test) {
        int hash = test.indexOf('#');
        return hash < 0 ? test : test.substring(0, hash);
    }

    public static String topLevelClassOf(String test) {
        String name = classOf(test);
        int nested = name.indexOf('$', 1);
        return nested < 0 ? name : name.substring(0, nested);
    }
}
