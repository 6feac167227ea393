package io.fixdetect.cli.ci;

import io.fixdetect.cli.ci.CiRun.Part;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.RepositoryNames;
import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/**
 * Reads the variables that five CI systems document. The branch of a pull request always gets the request's number in
 * front, since its author may have called it {@code main}.
 */
public final class CiVariables {
    /** "test 2/4" with {@code parallel}, and "test: [linux, 17]" with a matrix. */
    private static final Pattern GITLAB_JOB = Pattern.compile("(?s)(.*?)(?: \\d+/\\d+|: \\[(.*)])?");

    /** The keys of a matrix that cut the suite into parts. Others are configuration, but for counts and secrets. */
    private static final Pattern MATRIX_SHARD = Pattern.compile(
            "(?i).*(?:shard|split|chunk|partition).*|(?:.*(?:node|job|runner).?)?index|group|part|containers");

    private static final Pattern MATRIX_LEFT_OUT = Pattern.compile(
            "(?i).*(?:total|shards|splits|chunks|password|secret|token).*|.*(?:shard|split|chunk).?count");

    private final Map<String, String> variables;

    public CiVariables(Map<String, String> variables) {
        this.variables = variables;
    }

    public boolean isGitHub() {
        return get("GITHUB_ACTIONS").equals("true");
    }

    /** Who has started the run. Jenkins tells that only with its Build User Vars plugin. */
    public Optional<String> actor() {
        return Optional.of(get(
                        "GITHUB_TRIGGERING_ACTOR",
                        "GITHUB_ACTOR",
                        "GITLAB_USER_LOGIN",
                        "BUILDKITE_BUILD_CREATOR",
                        "CIRCLE_USERNAME",
                        "BUILD_USER_ID"))
                .filter(name -> !name.isEmpty());
    }

    public CiRun run() {
        if (isGitHub()) {
            return gitHub();
        } else if (has("GITLAB_CI")) {
            return gitLab();
        } else if (has("BUILDKITE")) {
            return buildkite();
        } else if (has("CIRCLECI")) {
            return circleCi();
        }
        return has("JENKINS_URL", "JENKINS_HOME") && has("JOB_NAME") ? jenkins() : CiRun.NONE;
    }

    private CiRun gitHub() {
        JsonNode event = event();
        String ref = get("GITHUB_REF");
        String name = has("GITHUB_REF_NAME") ? get("GITHUB_REF_NAME") : ref.replaceFirst("^refs/\\w+/", "");
        boolean pull = ref.startsWith("refs/pull/") || has("GITHUB_HEAD_REF");
        int attempt = Math.max(1, number("GITHUB_RUN_ATTEMPT"));
        return new CiRun(
                get("GITHUB_REPOSITORY"),
                join("/", get("GITHUB_WORKFLOW"), get("GITHUB_JOB")),
                get("GITHUB_RUN_ID"),
                attempt,
                pull
                        ? request(
                                "PR",
                                ref.startsWith("refs/pull/")
                                        ? ref.replaceAll("\\D", "")
                                        : event.at("/number").asString(""),
                                get("GITHUB_HEAD_REF"))
                        : ref.startsWith("refs/tags/") || get("GITHUB_REF_TYPE").equals("tag") ? tag(name) : name,
                get("GITHUB_SHA"),
                pull
                        ? event.at("/pull_request/base/sha").asString("")
                        : ref.contains("/gh-readonly-queue/")
                                ? event.at("/merge_group/base_sha").asString("")
                                : "",
                matrix(),
                join(
                        "/",
                        get("GITHUB_SERVER_URL"),
                        get("GITHUB_REPOSITORY"),
                        "actions/runs",
                        get("GITHUB_RUN_ID"),
                        attempt > 1 ? "attempts/" + attempt : ""),
                event.at("/repository/default_branch").asString(""));
    }

    /** GitHub has no variable for its matrix, so action.yml sets two. */
    private Part matrix() {
        JsonNode cell;
        try {
            cell = has("FIXDETECT_MATRIX")
                    ? JsonMapper.shared().readTree(get("FIXDETECT_MATRIX"))
                    : MissingNode.getInstance();
        } catch (JacksonException notJson) {
            return Part.WHOLE;
        }
        Map<Boolean, String> values = cell.properties().stream()
                .filter(key -> !MATRIX_LEFT_OUT.matcher(key.getKey()).matches())
                .sorted(Map.Entry.comparingByKey())
                .collect(Collectors.partitioningBy(
                        key -> MATRIX_SHARD.matcher(key.getKey()).matches(),
                        Collectors.mapping(
                                key -> key.getValue().isValueNode()
                                        ? key.getValue().asString("")
                                        : key.getValue().toString(),
                                Collectors.joining(", "))));
        return new Part(values.getOrDefault(false, ""), values.getOrDefault(true, ""), number("FIXDETECT_MATRIX_SIZE"));
    }

    /** A container may have the variable without the file. */
    private JsonNode event() {
        try {
            return has("GITHUB_EVENT_PATH")
                    ? JsonMapper.shared().readTree(new File(get("GITHUB_EVENT_PATH")))
                    : MissingNode.getInstance();
        } catch (JacksonException absent) {
            return MissingNode.getInstance();
        }
    }

    private CiRun gitLab() {
        Matcher job = GITLAB_JOB.matcher(get("CI_JOB_NAME"));
        boolean parallel = has("CI_NODE_INDEX") && job.matches();
        Part part = parallel && job.group(2) != null
                ? new Part(job.group(2), "", number("CI_NODE_TOTAL"))
                : shard("CI_NODE_INDEX", "CI_NODE_TOTAL");
        String branch =
                has("CI_COMMIT_TAG") ? tag(get("CI_COMMIT_TAG")) : get("CI_COMMIT_BRANCH", "CI_COMMIT_REF_NAME");
        if (has("CI_MERGE_REQUEST_IID")) {
            branch = request(
                    "MR",
                    get("CI_MERGE_REQUEST_IID"),
                    get("CI_MERGE_REQUEST_SOURCE_BRANCH_NAME", "CI_COMMIT_REF_NAME"));
        } else if (has("CI_EXTERNAL_PULL_REQUEST_IID")) {
            branch = request("PR", get("CI_EXTERNAL_PULL_REQUEST_IID"), branch);
        }
        return new CiRun(
                get("CI_PROJECT_PATH"),
                parallel ? job.group(1) : get("CI_JOB_NAME"),
                get("CI_PIPELINE_ID"),
                has("CI_JOB_RETRY_COUNT") || parallel ? number("CI_JOB_RETRY_COUNT") + 1 : 0,
                branch,
                get("CI_COMMIT_SHA"),
                get(
                        "CI_MERGE_REQUEST_TARGET_BRANCH_SHA",
                        "CI_MERGE_REQUEST_DIFF_BASE_SHA",
                        "CI_COMMIT_DEFAULT_BRANCH_BASE_SHA"),
                part,
                parallel ? get("CI_PIPELINE_URL", "CI_JOB_URL") : get("CI_JOB_URL", "CI_PIPELINE_URL"),
                get("CI_DEFAULT_BRANCH"));
    }

    private CiRun buildkite() {
        Part part = shard("BUILDKITE_PARALLEL_JOB", "BUILDKITE_PARALLEL_JOB_COUNT");
        String label = get("BUILDKITE_LABEL");
        if (part.count() > 1) {
            // It may hold the number of its shard, counted from 0 or from 1.
            int index = number("BUILDKITE_PARALLEL_JOB");
            label = label.replaceAll("\\s*\\b(?:" + index + "|" + (index + 1) + "|" + part.count() + ")\\b/?", "");
        } else if (has("BUILDKITE_STEP_KEY")) {
            // The cells of a matrix share their key, and differ in nothing but their labels.
            part = new Part(label, "", 0);
        }
        return new CiRun(
                RepositoryNames.ofRemote(get("BUILDKITE_REPO")).orElse(""),
                join(
                        "/",
                        get("BUILDKITE_PIPELINE_SLUG"),
                        has("BUILDKITE_STEP_KEY") ? get("BUILDKITE_STEP_KEY") : label),
                get("BUILDKITE_BUILD_NUMBER"),
                number("BUILDKITE_RETRY_COUNT") + 1,
                number("BUILDKITE_PULL_REQUEST") > 0
                        ? request("PR", get("BUILDKITE_PULL_REQUEST"), get("BUILDKITE_BRANCH"))
                        : has("BUILDKITE_TAG") ? tag(get("BUILDKITE_TAG")) : get("BUILDKITE_BRANCH"),
                get("BUILDKITE_COMMIT"),
                "",
                part,
                get("BUILDKITE_BUILD_URL"),
                get("BUILDKITE_PIPELINE_DEFAULT_BRANCH"));
    }

    /** A job that is run again gets a new number. The main branch too can have an open pull request, but only a fork's has a number. */
    private CiRun circleCi() {
        return new CiRun(
                join("/", get("CIRCLE_PROJECT_USERNAME"), get("CIRCLE_PROJECT_REPONAME")),
                get("CIRCLE_JOB"),
                get("CIRCLE_BUILD_NUM"),
                1,
                has("CIRCLE_PR_NUMBER")
                        ? request("PR", get("CIRCLE_PR_NUMBER"), "")
                        : has("CIRCLE_TAG") ? tag(get("CIRCLE_TAG")) : get("CIRCLE_BRANCH"),
                get("CIRCLE_SHA1"),
                "",
                shard("CIRCLE_NODE_INDEX", "CIRCLE_NODE_TOTAL"),
                get("CIRCLE_BUILD_URL"),
                "");
    }

    /** The last part of a job's name is its branch in a multibranch project, where each counts its own builds, and its cell in a matrix. */
    private CiRun jenkins() {
        String job = get("JOB_NAME");
        String last = job.substring(job.lastIndexOf('/') + 1);
        boolean multibranch = has("BRANCH_NAME") && job.contains("/");
        boolean cell = !multibranch && job.contains("/") && last.contains("=");
        String branch = BranchNames.plain(get("BRANCH_NAME", "GIT_LOCAL_BRANCH", "GIT_BRANCH"));
        boolean merged = get("GERRIT_EVENT_TYPE").equals("change-merged")
                || get("gitlabMergeRequestState").equals("merged");
        String change = merged ? "" : get("CHANGE_ID", "ghprbPullId", "GERRIT_CHANGE_NUMBER", "gitlabMergeRequestIid");
        boolean main = get("BRANCH_IS_PRIMARY").equals("true") || BranchNames.isUsualMain(branch);
        return new CiRun(
                RepositoryNames.ofRemote(get("GIT_URL")).orElse(""),
                multibranch || cell ? job.substring(0, job.lastIndexOf('/')) : job,
                multibranch && !main ? branch + "-" + get("BUILD_NUMBER") : get("BUILD_NUMBER"),
                1,
                !change.isEmpty()
                        ? request("PR", change, get("CHANGE_BRANCH", "ghprbSourceBranch", "gitlabSourceBranch"))
                        : has("TAG_NAME") ? tag(get("TAG_NAME")) : branch,
                get("GIT_COMMIT"),
                "",
                cell ? new Part(last, "", 0) : Part.WHOLE,
                get("BUILD_URL"),
                get("BRANCH_IS_PRIMARY").equals("true") ? branch : "");
    }

    private Part shard(String index, String count) {
        return has(index) && number(count) > 1 ? new Part("", get(index), number(count)) : Part.WHOLE;
    }

    private static String request(String kind, String number, String branch) {
        return join("/", join("-", kind, number), branch);
    }

    private static String tag(String name) {
        return "tag:" + name;
    }

    private static String join(String separator, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
    }

    /** The value of the first that is set. */
    private String get(String... names) {
        return Stream.of(names)
                .map(name -> variables.getOrDefault(name, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
    }

    private boolean has(String... names) {
        return !get(names).isEmpty();
    }

    private int number(String name) {
        return get(name).matches("\\d{1,9}") ? Integer.parseInt(get(name)) : 0;
    }
}
