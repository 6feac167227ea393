package io.fixdetect.selection.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the uses of constants in source files. One that is a {@code case} label or an annotation's value leaves no trace of
 * its class in the compiled code.
 */
final class ConstantUsers {
    private static final Pattern IDENTIFIER = Pattern.compile("\\p{javaJavaIdentifierPart}++");

    private record Owner(String name, Set<String> constants) {}

    private final Map<String, List<Owner>> bySimpleName = new HashMap<>();

    void add(String className, Set<String> constants) {
        if (!constants.isEmpty()) {
            bySimpleName
                    .computeIfAbsent(className.substring(className.lastIndexOf('.') + 1), unused -> new ArrayList<>())
                    .add(new Owner(className, constants));
        }
    }

    /** The classes that a file names, together with one of their constants. */
    List<String> ownersUsedBy(Path source) throws InputException {
        try {
            Set<String> words = IDENTIFIER
                    .matcher(new String(Files.readAllBytes(source), UTF_8))
                    .results()
                    .map(MatchResult::group)
                    .collect(Collectors.toSet());
            return words.stream()
                    .flatMap(word -> bySimpleName.getOrDefault(word, List.of()).stream())
                    .filter(owner -> !Collections.disjoint(words, owner.constants))
                    .map(Owner::name)
                    .toList();
        } catch (IOException e) {
            throw new InputException(source.toString(), "cannot be read (" + e + ")");
        }
    }
}
