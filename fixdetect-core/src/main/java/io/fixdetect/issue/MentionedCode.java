package io.fixdetect.issue;

import static io.fixdetect.parameters.BlameParameters.SHORTEST_WORD;
import static io.fixdetect.parameters.IssueParameters.MOST_FILES_WHEN_AIMED;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.history.ChangedFiles;
import io.fixdetect.history.ChangedPath;
import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Suspect.Overlap;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Weakening;
import io.fixdetect.source.TestFiles;
import io.fixdetect.symptom.text.NameWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that an issue's tests and traces mention, to tell what a changed file or method has to do with it. */
public final class MentionedCode {
    private static final Pattern TEST_AFFIX = Pattern.compile("^(?:Test(?=\\p{Lu})|test_)|(?:Tests?|IT|Spec|_test)$");

    /** The end of a Python or JavaScript module that is named after the one that it tests. */
    private static final Pattern TEST_MODULE =
            Pattern.compile("(?:^|\\.)(?:test_(\\w+)|(\\w+)_test|([\\w-]+)\\.(?:test|spec))$");

    /** How paths may end, with dots for slashes. */
    private final Map<String, Overlap> endings = new HashMap<>();

    /** Those that are only the module around a class, or perhaps its package. */
    private final Set<String> modules = new HashSet<>();

    /** The pieces of those endings, which rule out most paths at once. */
    private final Set<String> stems = new HashSet<>();

    private final Set<String> folders = new HashSet<>();
    private final Set<String> words = new HashSet<>();
    private final Set<String> testNames = new HashSet<>();

    /** A file's stem, a dot and a method. */
    private final Set<String> methods = new HashSet<>();

    MentionedCode(Collection<TrackedSymptom> symptoms) {
        for (TrackedSymptom symptom : symptoms) {
            symptom.affected().all().forEach(affected -> addTest(affected.test()));
            symptom.affected().files().forEach(this::addFile);
            symptom.affected().frames().forEach(this::addFrame);
        }
    }

    private MentionedCode(TestId test) {
        addTest(test);
    }

    public MentionedCode(Occurrence failure) {
        addTest(failure.where().test());
        failure.symptom().files().forEach(this::addFile);
        failure.symptom().frames().forEach(this::addFrame);
    }

    /** A class is named as its file, or as that file's path, or lies in a file that is named as its module. */
    private void addTest(TestId test) {
        String dotted = dotted(test.className());
        String name = dotted.indexOf('$') > 0 ? dotted.substring(0, dotted.indexOf('$')) : dotted;
        int dot = name.lastIndexOf('.');
        String simple = name.substring(dot + 1);
        String module = name.substring(0, Math.max(0, dot));
        String folder = module.substring(module.lastIndexOf('.') + 1);
        testNames.add(test.name());
        String method = test.name().split("[(\\[]", 2)[0];
        methods.addAll(List.of(simple + '.' + method, folder + '.' + method));
        if (endings.get(name) == Overlap.TEST) {
            return;
        }
        add(name, Overlap.TEST);
        add(module, Overlap.TEST);
        modules.add(module);
        if (!simple.isEmpty() && Character.isUpperCase(simple.charAt(0))) {
            add(simple, Overlap.TEST);
        }
        String subject = TEST_AFFIX.matcher(simple).replaceFirst("");
        if (!subject.equals(simple)) {
            add(subject, Overlap.SUBJECT);
        }
        Matcher testModule = TEST_MODULE.matcher(module);
        if (testModule.find()) {
            add(TEST_MODULE.matcher(testModule.group()).replaceFirst("$1$2$3"), Overlap.SUBJECT);
        }
        folders.add(folder);
        NameWords.of(simple).stream()
                .filter(word -> word.length() >= SHORTEST_WORD)
                .forEach(words::add);
    }

    private void addFile(String file) {
        add(dotted(file), Overlap.TRACE);
        folders.add(ChangedPath.of(file).folder());
    }

    /** Any piece before the method may be the file's stem: a class, its outer class or a module. */
    private void addFrame(String frame) {
        List<String> pieces = Arrays.asList(frame.split("[.$]", -1));
        String method = pieces.get(pieces.size() - 1);
        pieces.subList(0, pieces.size() - 1)
                .forEach(owner -> methods.add(owner + '.' + (method.equals("<init>") ? owner : method)));
    }

    /** How the path of a file ends if a change to it may be a fix, in the form of {@link ChangedPath#endings}. */
    Set<String> pathEndings() {
        return endings.keySet();
    }

    private void add(String ending, Overlap overlap) {
        if (!ending.isEmpty()) {
            endings.merge(ending, overlap, MentionedCode::greater);
            Collections.addAll(stems, ending.split("\\.", -1));
        }
    }

    public Overlap overlapWith(ChangedPath file) {
        Overlap overlap = Overlap.DOCS;
        if (stems.contains(file.stem())) {
            for (String ending : file.endings()) {
                // The package "tests" is not requirements/tests.txt.
                if (!modules.contains(ending) || TestFiles.isCode(file.path())) {
                    overlap = greater(overlap, endings.getOrDefault(ending, overlap));
                }
            }
        }
        if (overlap != Overlap.DOCS || file.isDocument()) {
            return overlap;
        }
        return isNear(Set.of(file.folder()), file.words()) ? Overlap.NEARBY : Overlap.NONE;
    }

    /** Whether it names one of some folders, or one of the words of some files' names. */
    public boolean isNear(Set<String> changedFolders, Set<String> changedWords) {
        return folders.stream().anyMatch(folder -> !folder.isEmpty() && changedFolders.contains(folder))
                || words.stream().anyMatch(changedWords::contains);
    }

    /** A file with any other stem is at most nearby. */
    public Set<String> stems() {
        return stems;
    }

    /** That of the file, unless a trace names this very method of it. */
    public Overlap overlapWith(ChangedPath file, String method) {
        Overlap overlap = overlapWith(file);
        boolean named = overlap.compareTo(Overlap.TRACE) >= 0 && methods.contains(file.stem() + '.' + method);
        return named ? Overlap.METHOD : overlap;
    }

    /** Of one of its tests or of a helper in its trace, by a commit that leaves the code under test alone. */
    public Optional<Weakening> weakeningIn(List<Commit> commits) {
        return commits.stream()
                .filter(commit -> !commit.weakenings().isEmpty()
                        && !isAmong(commit.files().stream()
                                .map(Commit.File::path)
                                .filter(path -> !RepoPaths.isTestCode(path))
                                .toList()))
                .flatMap(commit -> commit.weakenings().stream())
                .filter(found -> found.kind() != Weakening.Kind.STRENGTHENS && concerns(found))
                .findFirst();
    }

    private boolean concerns(Weakening weakening) {
        Overlap overlap = overlapWith(ChangedPath.of(weakening.path()), weakening.test());
        return overlap == Overlap.METHOD
                || (overlap.compareTo(Overlap.TRACE) >= 0
                        && (weakening.test().isEmpty()
                                || testNames.stream().anyMatch(name -> (' ' + name).endsWith(' ' + weakening.test()))));
    }

    boolean isAmong(List<String> paths) {
        return paths.stream()
                .map(ChangedPath::of)
                .anyMatch(
                        path -> stems.contains(path.stem()) && overlapWith(path).compareTo(Overlap.TRACE) >= 0);
    }

    /**
     * How much a build's change says about a fix of the issue. Of many tests one is always being edited, so tests count only
     * if they had at least half of the failures.
     */
    Cue cueOf(ChangedFiles changes, List<AffectedTest> tests) {
        Overlap overlap = Overlap.NONE;
        List<ChangedPath> ofTests = new ArrayList<>();
        for (ChangedPath path : changes.paths()) {
            Overlap own = overlapWith(path);
            if (own == Overlap.TEST) {
                ofTests.add(path);
            } else {
                overlap = greater(overlap, own);
            }
        }
        if (!ofTests.isEmpty() && holdMostFailures(ofTests, tests)) {
            overlap = greater(overlap, Overlap.TEST);
        }
        if (overlap.compareTo(Overlap.TRACE) < 0) {
            return changes.background();
        }
        if (changes.paths().size() > MOST_FILES_WHEN_AIMED) {
            return Cue.IN_PASSING;
        }
        return overlap == Overlap.TEST ? Cue.AIMED_AT_TEST : Cue.AIMED_AT_TRACE;
    }

    private static boolean holdMostFailures(List<ChangedPath> paths, List<AffectedTest> tests) {
        long lead = 0;
        for (AffectedTest test : tests) {
            MentionedCode own = new MentionedCode(test.test());
            lead += paths.stream().anyMatch(path -> own.overlapWith(path) == Overlap.TEST)
                    ? test.weight()
                    : -test.weight();
        }
        return lead >= 0;
    }

    public static Overlap greater(Overlap one, Overlap other) {
        return one.compareTo(other) >= 0 ? one : other;
    }

    private static String dotted(String path) {
        return path.replace('\\', '.').replace('/', '.');
    }
}
