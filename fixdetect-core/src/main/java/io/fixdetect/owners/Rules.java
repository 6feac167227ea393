package io.fixdetect.owners;

import static io.fixdetect.owners.PathPattern.ANY_FOLDERS;

import io.fixdetect.symptom.text.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lines of a CODEOWNERS file, as its host reads them. GitHub's has a single section. */
final class Rules {
    private static final Pattern BLANKS = Pattern.compile("(?<!\\\\)\\h++");
    private static final Pattern HEADING = Pattern.compile("\\^?\\[([^]]++)]]?(?:\\[[^]]*+])?(\\h.*+)?");
    private static final Pattern OWNER = Pattern.compile("@\\w[\\w./-]*+|[\\w.+%'-]++@[\\w-]++\\.[\\w.-]++");
    private static final Pattern ROLE = Pattern.compile("(?i)(@@(?:developer|maintainer|owner))s?");
    private static final Pattern NOT_IN_GITHUB = Pattern.compile("^!|^\\\\#|(?<!\\\\)\\[|\\*{3}");

    private record Rule(PathPattern pattern, List<String> owners) {}

    private record Section(List<Rule> rules, List<PathPattern> exclusions) {}

    /** By their names in lower case. */
    private final Map<String, Section> sections = new LinkedHashMap<>();

    private Section section = section("");
    private List<String> defaultOwners = List.of();

    /** Tells each problem with the number of its line. */
    Rules(String text, CodeOwners.Syntax syntax, ObjIntConsumer<String> problems) {
        List<String> lines = text.lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            int number = i + 1;
            String line = lines.get(i);
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            if (syntax == CodeOwners.Syntax.GITHUB) {
                readAsGitHub(line, problem -> problems.accept(problem, number));
            } else {
                readAsGitLab(line, problem -> problems.accept(problem, number));
            }
        }
    }

    /** Whether the text has a section or a role, which only GitLab knows. */
    static boolean looksLikeGitLabs(String text) {
        return text.lines()
                .map(String::strip)
                .anyMatch(line -> HEADING.matcher(line).matches()
                        || (!line.startsWith("#") && ROLE.matcher(line).find()));
    }

    private Section section(String name) {
        return sections.computeIfAbsent(
                name.toLowerCase(Locale.ROOT), unused -> new Section(new ArrayList<>(), new ArrayList<>()));
    }

    private void readAsGitHub(String line, Consumer<String> problem) {
        List<String> words = BLANKS.splitAsStream(line)
                .takeWhile(word -> !word.startsWith("#"))
                .toList();
        String path = words.get(0);
        List<String> owners = words.subList(1, words.size());
        Optional<String> invalid =
                owners.stream().filter(OWNER.asMatchPredicate().negate()).findFirst();
        if (NOT_IN_GITHUB.matcher(path).find()) {
            problem.accept("is skipped, since GitHub takes no pattern that starts with ! or \\#, or has [ or ***");
        } else if (invalid.isPresent()) {
            problem.accept("is skipped, since " + notAnOwner(invalid.get()));
        } else if (!names(path).isEmpty()) {
            section.rules.add(new Rule(asGitHub(path), owners));
        }
    }

    /** As in .gitignore, only a slash before the end ties a pattern to the root, and a folder stands for all that is in it. */
    private static PathPattern asGitHub(String path) {
        List<String> names = names(path);
        String last = names.get(names.size() - 1);
        if (names.size() == 1 && !path.startsWith("/")) {
            names.add(0, ANY_FOLDERS);
        }
        if (path.endsWith("/") || last.equals(ANY_FOLDERS)) {
            names.addAll(List.of(ANY_FOLDERS, "*"));
        } else if (!last.equals("*")) {
            names.add(ANY_FOLDERS);
        }
        return new PathPattern(names);
    }

    private void readAsGitLab(String line, Consumer<String> problem) {
        Matcher heading = HEADING.matcher(line);
        if (heading.matches()) {
            section = section(heading.group(1));
            defaultOwners = ownersIn(Objects.requireNonNullElse(heading.group(2), ""), problem);
        } else if (line.startsWith("[") || line.startsWith("^[")) {
            problem.accept(
                    "is skipped, since it is no heading of the form [Name]; the lines below stay in the section above");
        } else if (line.startsWith("!")) {
            section.exclusions.add(asGitLab(BLANKS.split(line.substring(1), 2)[0]));
        } else {
            String path = BLANKS.split(line, 2)[0];
            List<String> owners = ownersIn(line.substring(path.length()), problem);
            section.rules.add(new Rule(asGitLab(path), owners.isEmpty() ? defaultOwners : owners));
        }
    }

    /** GitLab has no comments after a rule: it passes over their words, but takes the owners among them. */
    private static List<String> ownersIn(String text, Consumer<String> problem) {
        List<String> owners = new ArrayList<>();
        boolean comment = false;
        for (String word : text.split("[\\h,]++", -1)) {
            Matcher role = ROLE.matcher(word);
            comment |= word.startsWith("#");
            if (role.matches()) {
                owners.add(role.group(1).toLowerCase(Locale.ROOT));
            } else if (OWNER.matcher(word).matches()) {
                owners.add(word);
            } else if (!comment && !word.isEmpty()) {
                problem.accept(notAnOwner(word) + ", so that word is skipped");
            }
        }
        return owners;
    }

    /** Only a slash at the start ties a pattern to the root, and only one at the end makes it a folder. */
    private static PathPattern asGitLab(String path) {
        List<String> names = names(path);
        if (path.endsWith("/")) {
            names.addAll(List.of(ANY_FOLDERS, "*"));
        } else if (!names.isEmpty() && names.get(names.size() - 1).equals(ANY_FOLDERS)) {
            // To Ruby's fnmatch, two stars are folders only before a slash.
            names.set(names.size() - 1, "*");
        }
        if (!path.startsWith("/") && !names.isEmpty()) {
            names.add(0, ANY_FOLDERS);
        }
        return new PathPattern(names);
    }

    private static List<String> names(String path) {
        return Arrays.stream(path.split("/", -1))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static String notAnOwner(String word) {
        return "'" + Strings.abbreviate(word, 60) + "' is neither an @name nor an email address";
    }

    /** Those of the last rule that matches in each section. An exclusion holds wherever it stands in its section. */
    List<String> ownersOf(String path) {
        int[][] names = PathPattern.split(path);
        Set<String> owners = new LinkedHashSet<>();
        for (Section each : sections.values()) {
            int last = each.rules.size() - 1;
            while (last >= 0 && !each.rules.get(last).pattern.matches(names)) {
                last--;
            }
            if (last >= 0 && each.exclusions.stream().noneMatch(excluded -> excluded.matches(names))) {
                owners.addAll(each.rules.get(last).owners);
            }
        }
        return List.copyOf(owners);
    }
}
