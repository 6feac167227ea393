package io.fixdetect.cli.rerun;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The files that say which packages and tools a CI job installs. The base runs with what is installed now, so it would
 * fail by a change to them too. Maven, Gradle, Go and Cargo are not among them, since they fetch what each commit names.
 */
final class EnvironmentFiles {
    private static final Pattern NAMES = Pattern.compile("(?i)(?:.*/)?(?:"
            + String.join(
                    "|",
                    "[^/]*(?:requirements|constraints).*\\.(?:txt|in)",
                    "pyproject\\.toml|setup\\.(?:py|cfg)|Pipfile|pixi\\.toml|(?:environment|conda)[^/]*\\.ya?ml",
                    "package\\.json|npm-shrinkwrap\\.json|patches/[^/]*\\.patch",
                    "Gemfile|[^/]*\\.gemspec|composer\\.json",
                    "(?!Cargo)[^/]*[.-]lockb?(?:\\.(?:json|ya?ml))?",
                    "\\.(?:[a-z]+-version|tool-versions|nvmrc|sdkmanrc)|\\.?mise\\.toml|[^/]*\\.nix",
                    "[^/]*(?:Docker|Container)file[^/]*|(?:docker-)?compose[^/]*\\.ya?ml|\\.devcontainer/.*",
                    "Jenkinsfile[^/]*|\\.(?:github|circleci|buildkite|ci)/.*\\.(?:ya?ml|sh)|\\.(?:gitlab-ci|travis)\\.yml|[^/]*-pipelines\\.yml")
            + ")");

    private EnvironmentFiles() {}

    static Optional<String> firstAmong(List<String> paths) {
        return paths.stream().filter(NAMES.asMatchPredicate()).findFirst();
    }

    static String whyNoBase(String path) {
        return "the code without the change was not run, since what is installed here may have the change to " + path;
    }
}
