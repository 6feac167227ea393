package io.fixdetect.selection.learning;

import io.fixdetect.source.SourcePath;
import io.fixdetect.symptom.text.NameWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** One way in which two paths can be alike. Each gives a path some terms, which no other path feature gives. */
enum PathFeature {
    /** The module, and each folder above it. */
    MODULES(path -> prefixes(path.module())),
    /** The package, and each one above it. */
    PACKAGES(path -> prefixes(path.pack())),
    /** The words of the file's name. */
    NAME(path -> words(Stream.of(path.stem()))),
    /** The words of the whole path, so that the folder {@code parquet} is like the file {@code ParquetUtils}. */
    WORDS(path ->
            words(Stream.of(path.module(), path.pack(), List.of(path.stem())).flatMap(List::stream))),
    MODULE(path -> List.of(String.join("/", path.module()))),
    FOLDER(path -> List.of(folder(path))),
    FILE(path -> List.of(folder(path) + '/' + path.stem()));

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<SourcePath, List<String>> terms;

    PathFeature(Function<SourcePath, List<String>> terms) {
        this.terms = terms;
    }

    List<String> termsOf(SourcePath path) {
        return terms.apply(path);
    }

    private static List<String> prefixes(List<String> folders) {
        List<String> prefixes = new ArrayList<>(folders.size());
        for (String folder : folders) {
            prefixes.add(prefixes.isEmpty() ? folder : prefixes.get(prefixes.size() - 1) + '/' + folder);
        }
        return prefixes;
    }

    private static List<String> words(Stream<String> names) {
        Set<String> words = new TreeSet<>();
        names.forEach(name -> words.addAll(NameWords.of(name)));
        words.remove("suite");
        return List.copyOf(words);
    }

    private static String folder(SourcePath path) {
        return String.join("/", path.module()) + "//" + String.join("/", path.pack());
    }
}
