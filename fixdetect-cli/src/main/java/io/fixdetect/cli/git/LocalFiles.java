package io.fixdetect.cli.git;

import io.fixdetect.ingest.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What a checkout holds beyond its last commit, by path.
 *
 * @param changes the user's uncommitted work
 * @param shared what the tests of every commit need: installed packages, ignored files such as {@code .env}, and the
 *     command's own scripts
 * @param leftOut the other ignored folders. They may hold what was built from the present code, which another commit
 *     must not run
 */
public record LocalFiles(List<String> changes, List<String> shared, List<String> leftOut) {
    private static final Pattern PACKAGES = Pattern.compile("node_modules|\\.yarn|\\.bundle|.+\\.egg-info");
    private static final String CODE = "java|kts?|groovy|scala|py|[cm]?[jt]sx?|vue|go|cs|rb|rs|php|c|cpp|h";
    private static final Pattern SOURCE = Pattern.compile(".*\\.(?:" + CODE + "|ini|cfg|toml|properties)");

    /** Sources in these are generated, also where nobody has told Git to ignore them. */
    private static final Pattern OUTPUT = Pattern.compile("(?:^|/)(?:target|build|dist|coverage|__pycache__)/");

    /** An ignored file above this size is data or an archive, and too slow to copy for every commit. */
    private static final long MOST_BYTES = 100L << 20;

    public static LocalFiles of(Checkout checkout, List<String> command) throws InputException {
        return of(checkout, command, path -> false);
    }

    /** Also leaves out ignored code, which may have been generated from a change that the other commit must not have. */
    public static LocalFiles withoutGeneratedCode(Checkout checkout, List<String> command) throws InputException {
        return of(
                checkout,
                command,
                path -> path.matches(".*\\.(?:" + CODE + "|so|dll|dylib|node|jar)") && !isNamedBy(command, path));
    }

    private static LocalFiles of(Checkout checkout, List<String> command, Predicate<String> unwanted)
            throws InputException {
        Path top = checkout.top();
        Map<String, Boolean> holdsPackages = new HashMap<>();
        Set<String> shared = new TreeSet<>();
        Set<String> leftOut = new TreeSet<>();
        for (String path : checkout.ignoredPaths()) {
            Optional<String> packages = packagesAround(top, path, holdsPackages);
            if (packages.isPresent() || path.matches("(?:.*/)?vendor/")) {
                shared.add(packages.orElse(path));
            } else if (path.endsWith("/")
                    || unwanted.test(path)
                    || top.resolve(path).toFile().length() > MOST_BYTES) {
                leftOut.add(path);
            } else if (!path.matches(".*\\.(?:class|pyc|o|tsbuildinfo)")) {
                shared.add(path);
            }
        }
        List<String> added = new ArrayList<>();
        for (String path : checkout.untrackedPaths()) {
            Optional<String> packages = packagesAround(top, path, holdsPackages);
            if (packages.isPresent() || isNamedBy(command, path)) {
                shared.add(packages.orElse(path));
            } else if (!path.endsWith("/")) {
                added.add(path);
            }
        }
        List<String> changes = new ArrayList<>(checkout.modifiedPaths());
        // A report, a log or the store, lying about, is no change by itself.
        if (!changes.isEmpty() || added.stream().anyMatch(LocalFiles::isSource)) {
            changes.addAll(added);
        }
        return new LocalFiles(List.copyOf(changes), List.copyOf(shared), List.copyOf(leftOut));
    }

    private static boolean isSource(String path) {
        return SOURCE.matcher(path).matches() && !OUTPUT.matcher(path).find();
    }

    private static boolean isNamedBy(List<String> command, String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return !name.isEmpty()
                && command.stream()
                        .anyMatch(word -> word.contains(name)
                                && Pattern.compile("(?<![\\w.-])" + Pattern.quote(name) + "(?![\\w.-])")
                                        .matcher(word)
                                        .find());
    }

    /** The outermost folder of installed packages that a path is, or is in. */
    private static Optional<String> packagesAround(Path top, String path, Map<String, Boolean> known) {
        Path whole = Path.of(path);
        for (int depth = 1; depth <= whole.getNameCount(); depth++) {
            String folder = whole.subpath(0, depth).toString();
            if (known.computeIfAbsent(folder, unused -> holdsPackages(top.resolve(folder)))) {
                return Optional.of(folder);
            }
        }
        return Optional.empty();
    }

    private static boolean holdsPackages(Path folder) {
        return PACKAGES.matcher(String.valueOf(folder.getFileName())).matches() || isPythonEnvironment(folder);
    }

    private static boolean isPythonEnvironment(Path folder) {
        return Files.exists(folder.resolve("pyvenv.cfg")) || Files.exists(folder.resolve("conda-meta"));
    }

    public boolean isModified() {
        return !changes.isEmpty();
    }
}
