package io.fixdetect.tracking;

import io.fixdetect.changepoint.Cue;
import io.fixdetect.model.TestId;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What a build changed, and how much that says about a fix of some issue. */
final class ChangedFiles {
    /** A change of more files than this was probably not made for the sake of one of them. */
    private static final int MOST_FILES_WHEN_AIMED = 3;

    private static final Pattern TEST_AFFIX = Pattern.compile("^(?:Test(?=\\p{Lu})|test_)|(?:Tests?|IT|Spec|_test)$");

    private final Cue background;
    private final boolean aimed;

    /** Every way in which a changed path ends, with dots for slashes, with and without its extension. */
    private final Set<String> endings = new HashSet<>();

    ChangedFiles(Optional<List<String>> paths, boolean sameCommit, boolean otherCommit) {
        List<String> listed = paths.orElse(List.of());
        if (!listed.isEmpty()) {
            background = Cue.ELSEWHERE;
        } else {
            background = sameCommit || (paths.isPresent() && !otherCommit) ? Cue.UNCHANGED : Cue.UNKNOWN;
        }
        aimed = new HashSet<>(listed).size() <= MOST_FILES_WHEN_AIMED;
        for (String path : listed) {
            String slashed = path.replace('\\', '/');
            int dot = slashed.lastIndexOf('.');
            addEndings(slashed);
            addEndings(dot > slashed.lastIndexOf('/') + 1 ? slashed.substring(0, dot) : slashed);
        }
    }

    private void addEndings(String path) {
        int start = 0;
        do {
            endings.add(dotted(path.substring(start)));
            start = path.indexOf('/', start) + 1;
        } while (start > 0);
    }

    Cue cueFor(Collection<Site> sites, Collection<String> traceFiles) {
        if (endings.isEmpty()) {
            return background;
        }
        boolean subject = false;
        for (Site site : sites) {
            if (holds(site.test())) {
                return aimed ? Cue.AIMED_AT_TEST : Cue.IN_PASSING;
            }
            subject = subject || holdsSubjectOf(site.test());
        }
        if (subject || traceFiles.stream().anyMatch(file -> endings.contains(dotted(file)))) {
            return aimed ? Cue.AIMED_AT_TRACE : Cue.IN_PASSING;
        }
        return background;
    }

    /** A class is named as its file, or as that file's path, or lies in a file that is named as its module. */
    private boolean holds(TestId test) {
        String name = outerClass(test);
        int dot = name.lastIndexOf('.');
        return endings.contains(name)
                || (dot > 0 && endings.contains(name.substring(0, dot)))
                || (dot + 1 < name.length()
                        && Character.isUpperCase(name.charAt(dot + 1))
                        && endings.contains(name.substring(dot + 1)));
    }

    /** {@code Pool} is the subject of {@code PoolTest}. */
    private boolean holdsSubjectOf(TestId test) {
        String name = outerClass(test);
        String simple = name.substring(name.lastIndexOf('.') + 1);
        String subject = TEST_AFFIX.matcher(simple).replaceFirst("");
        return !subject.equals(simple) && endings.contains(subject);
    }

    private static String outerClass(TestId test) {
        String name = dotted(test.className());
        int nested = name.indexOf('$');
        return nested > 0 ? name.substring(0, nested) : name;
    }

    private static String dotted(String path) {
        return path.replace('\\', '.').replace('/', '.');
    }
}
