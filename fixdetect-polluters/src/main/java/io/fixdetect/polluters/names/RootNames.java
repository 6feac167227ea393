package io.fixdetect.polluters.names;

/** Roots as {@code pkg.Class.field}, {@code System.properties[name]}, {@code file:path} or a setting such as {@code Locale.default}. */
public final class RootNames {
    private static final String PROPERTY = "System.properties[";

    private RootNames() {}

    public static String ofProperty(String name) {
        return PROPERTY + name + "]";
    }

    public static boolean isAProperty(String root) {
        return root.startsWith(PROPERTY);
    }

    public static String propertyOf(String root) {
        return root.substring(PROPERTY.length(), root.length() - 1);
    }

    public static boolean isAFile(String root) {
        return root.startsWith("file:");
    }
}
