package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
    private static final Pattern CALL = Pattern.compile("(?m)(?:^[ $]*|[`']|\\./)fixdetect ([a-z][^`|#\n]*)");

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (String place : List.of(
                "README.md",
                "CHANGELOG.md",
                "examples/README.md",
                "docs",
                "benchmarks/README.md",
                "benchmarks/figures")) {
            try (Stream<Path> files = Files.walk(Cli.ROOT.resolve(place))) {
                files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
            }
        }
        return pages;
    }

    @Test
    void theReferenceOfCommandsIsThatOfTheHelp() throws IOException {
        Path file = Cli.ROOT.resolve("docs/reference/commands.md");
        String page = Files.readString(file);
        String current = page.substring(0, page.indexOf("-->\n") + "-->\n".length()) + CommandReference.markdown();
        if (Boolean.getBoolean("fixdetect.writeManual")) {
            Files.writeString(file, current);
        }

        assertThat(file).as("-Dfixdetect.writeManual brings it up to date").hasContent(current);
    }

    @Test
    void theReferenceNamesEveryPropertyOfTheJsonAndEveryColumnOfTheEvidence(@TempDir Path folder) throws IOException {
        Path store =
                Files.copy(Cli.ROOT.resolve("fixdetect-cli/src/test/releases/0.1.0/store.db"), folder.resolve("ci.db"));
        Path evidence = folder.resolve("evidence.csv");
        Path crashes = Cli.ROOT.resolve("examples/crashes.csv");
        Set<String> names = new TreeSet<>();
        for (JsonNode printed : List.of(
                Cli.json(
                        "record",
                        "--store",
                        store,
                        "--build",
                        81,
                        "--url",
                        "https://ci.example/81",
                        Cli.EXAMPLE.resolve("10")),
                Cli.json("status", "--store", store, "--since", "2020-01-01", "--evidence", evidence),
                Cli.json("show", "--store", store, "370d5b84"),
                Cli.json("show", "--store", store, "connectsToPayments"),
                Cli.json("log", "--store", store),
                Cli.json("config", "--store", store),
                Cli.json("analyze", Cli.EXAMPLE, "--fail-on", "new"),
                Cli.json("crashes", crashes),
                Cli.json("compare", crashes, "--only", "4.1,4.2"))) {
            addProperties(printed, names);
        }
        // Its keys are the ids of builds.
        names.removeIf(name -> name.matches("\\d+"));
        names.addAll(List.of(Files.readAllLines(evidence).get(0).split(",", -1)));

        String page = Files.readString(Cli.ROOT.resolve("docs/reference/json.md"));
        assertThat(names).filteredOn(name -> !page.contains("`" + name + "`")).isEmpty();
    }

    private static void addProperties(JsonNode json, Set<String> names) {
        names.addAll(json.propertyNames());
        json.forEach(part -> addProperties(part, names));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));

            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchorsOf(target)).as(link.group()).contains(link.group(2));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandExistsAndHasTheOptionsThatItIsGiven(Path page) throws IOException {
        CommandLine root = Main.commandLine(Map.of());
        String text = Files.readString(page).replaceAll("\\\\+\n", " ");
        List<String> unknown = new ArrayList<>();
        for (MatchResult call : CALL.matcher(text).results().toList()) {
            List<String> words = List.of(call.group(1).split(" -- ", -1)[0].split("\\s+", -1));
            // A line of prose may start with the product's name.
            if (!root.getSubcommands().containsKey(words.get(0))
                    && !call.group().contains(" --")) {
                continue;
            }
            CommandLine command = root;
            for (String word : words) {
                command = command.getSubcommands().getOrDefault(word, command);
                if (word.startsWith("--") && command.getCommandSpec().findOption(word.split("[=']", -1)[0]) == null) {
                    unknown.add(word + " in " + call.group());
                }
            }
        }
        assertThat(unknown).isEmpty();
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceFirst("#+ ", "").toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^a-z0-9 -]", "").replace(' ', '-'))
                .toList();
    }
}
