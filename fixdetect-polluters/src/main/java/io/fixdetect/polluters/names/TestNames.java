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
        int end = 0;
        while (end < open && (end == 0 || "[(".indexOf(displayName.charAt(end)) < 0)) {
            end++;
        }
        return displayName.substring(open + 1, displayName.length() - 1) + "#"
                + displayName.substring(0, end).strip();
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
