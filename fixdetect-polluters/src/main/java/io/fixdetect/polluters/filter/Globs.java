package io.fixdetect.polluters.filter;

import java.util.List;

/** Patterns in which a star stands for any text. Immutable. */
public final class Globs {
    private final List<String> patterns;

    public Globs(List<String> patterns) {
        this.patterns = List.copyOf(patterns);
    }

    /** Whether one matches the path, or the start of it up to a dot, bracket, dollar sign or slash. */
    public boolean cover(String path) {
        for (String pattern : patterns) {
            if (covers(pattern, path)) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return patterns.isEmpty();
    }

    /** Whether one may cover a field of the class. */
    boolean reachInto(String className) {
        for (String pattern : patterns) {
            if (pattern.startsWith(className + ".") || covers(pattern, className + ".") || pattern.startsWith("*")) {
                return true;
            }
        }
        return false;
    }

    private static boolean covers(String pattern, String path) {
        int star = -1;
        int resume = 0;
        int at = 0;
        int next = 0;
        while (true) {
            if (next == pattern.length() && (at == path.length() || ".[$/".indexOf(path.charAt(at)) >= 0)) {
                return true;
            } else if (next < pattern.length() && pattern.charAt(next) == '*') {
                star = next++;
                resume = at;
            } else if (next < pattern.length() && at < path.length() && pattern.charAt(next) == path.charAt(at)) {
                next++;
                at++;
            } else if (star >= 0 && resume < path.length()) {
                next = star + 1;
                at = ++resume;
            } else {
                return false;
            }
        }
    }
}
