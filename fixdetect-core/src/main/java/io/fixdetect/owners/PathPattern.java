package io.fixdetect.owners;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A pattern for whole paths: {@code **} stands for any folders, and within a name {@code *} for any characters, {@code ?} for one
 * and brackets for one of a set. Matching only ever goes back to the latest star, so that its steps are at most the
 * pattern's length times the path's. A regular expression could take longer by a factor for each star.
 */
final class PathPattern {
    static final String ANY_FOLDERS = "**";

    private static final int STAR = -1;
    private static final int ANY = -2;
    private static final int FIRST_SET = -3;
    private static final int[] FOLDERS = {};

    private interface Fit {
        boolean at(int inPattern, int inText);
    }

    /** Each is code points and the negative marks above. */
    private final List<int[]> names = new ArrayList<>();

    /** What stands between each pair of brackets. */
    private final List<int[]> sets = new ArrayList<>();

    PathPattern(List<String> parts) {
        for (String part : parts) {
            names.add(
                    part.equals(ANY_FOLDERS)
                            ? FOLDERS
                            : compile(part.codePoints().toArray()));
        }
    }

    /** A path as {@link #matches} takes it. */
    static int[][] split(String path) {
        return Arrays.stream(path.split("/", -1))
                .map(name -> name.codePoints().toArray())
                .toArray(int[][]::new);
    }

    private int[] compile(int[] part) {
        IntStream.Builder name = IntStream.builder();
        for (int i = 0; i < part.length; i++) {
            if (part[i] == '\\' && i + 1 < part.length) {
                name.add(part[++i]);
            } else if (part[i] == '[') {
                int start = ++i;
                while (i < part.length && part[i] != ']') {
                    i++;
                }
                name.add(FIRST_SET - sets.size());
                // One that is never closed matches nothing.
                sets.add(Arrays.copyOfRange(part, start, i < part.length ? i : start));
            } else {
                name.add(part[i] == '*' ? STAR : part[i] == '?' ? ANY : part[i]);
            }
        }
        return name.build().toArray();
    }

    boolean matches(int[][] path) {
        return matches(
                names.size(), i -> names.get(i) == FOLDERS, path.length, (i, j) -> matches(names.get(i), path[j]));
    }

    private boolean matches(int[] name, int[] text) {
        return matches(
                name.length,
                i -> name[i] == STAR,
                text.length,
                (i, j) -> name[i] == text[j]
                        || name[i] == ANY
                        || (name[i] <= FIRST_SET && holds(sets.get(FIRST_SET - name[i]), text[j])));
    }

    private static boolean matches(int length, IntPredicate isStar, int textLength, Fit fits) {
        int at = 0;
        int star = -1;
        int afterStar = 0;
        for (int text = 0; text < textLength; ) {
            if (at < length && isStar.test(at)) {
                star = at++;
                afterStar = text;
            } else if (at < length && fits.at(at, text)) {
                at++;
                text++;
            } else if (star >= 0) {
                at = star + 1;
                text = ++afterStar;
            } else {
                return false;
            }
        }
        while (at < length && isStar.test(at)) {
            at++;
        }
        return at == length;
    }

    private static boolean holds(int[] set, int character) {
        boolean negated = set.length > 0 && (set[0] == '!' || set[0] == '^');
        for (int i = negated ? 1 : 0; i < set.length; i++) {
            int low = set[i];
            i += i + 2 < set.length && set[i + 1] == '-' ? 2 : 0;
            if (low <= character && character <= set[i]) {
                return !negated;
            }
        }
        return negated;
    }
}
