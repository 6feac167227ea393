package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.ingest.files.XStreamNode;
import io.fixdetect.ingest.files.XmlCursor;
import io.fixdetect.ingest.values.Timestamps;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * What Jenkins' {@code build.xml} says about a build. An unknown commit or branch is the empty string.
 *
 * @param ranToEnd false if the build was aborted or is still running, or its record is broken
 * @param restarted whether it is a Declarative Pipeline that was restarted from a stage, and so skipped the earlier ones
 */
record JenkinsBuildXml(Optional<Instant> time, String commit, String branch, boolean ranToEnd, boolean restarted) {
    private static final String FILE_NAME = "build.xml";
    private static final String GIT_DATA = "hudson.plugins.git.util.BuildData";
    private static final String SCM_REVISION = "jenkins.scm.api.SCMRevisionAction";
    private static final String CAUSES = "hudson.model.CauseAction";
    private static final String RESTART =
            "org.jenkinsci.plugins.pipeline.modeldefinition.causes.RestartDeclarativePipelineCause";
    private static final Set<String> FIELDS = Set.of("actions", "timestamp", "startTime", "result", "completed");
    private static final Pattern ROOT = Pattern.compile("(.*-)?build|matrix-run|.*Build");
    private static final Pattern REF_PREFIX = Pattern.compile("^(refs/remotes/[^/]+/|refs/heads/|(remotes/)?origin/)");

    /** Ant's file of the same name does not count. */
    static boolean isIn(InputFile folder) {
        return folder.child(FILE_NAME)
                .filter(file -> ROOT.matcher(XmlCursor.rootName(file)).matches())
                .isPresent();
    }

    /** A build that is known to be finished may not have been saved as such yet. */
    static JenkinsBuildXml read(InputFile buildFolder, boolean finished, Consumer<Warning> warnings) {
        Optional<InputFile> file = buildFolder.child(FILE_NAME);
        if (file.isEmpty()) {
            return new JenkinsBuildXml(Optional.empty(), "", "", true, false);
        }
        try (TextFile text = TextFile.open(file.get())) {
            XmlCursor xml = XmlCursor.ofXStream(text);
            xml.enterRoot();
            XStreamNode build = XStreamNode.read(xml, JenkinsBuildXml::isNeeded);
            String result = build.text("result");
            boolean running =
                    !finished && (result.isEmpty() || build.text("completed").equals("false"));
            if (running) {
                warnings.accept(buildFolder.warning("the build is still running, so its results are incomplete"));
            }
            return of(build, !running && !result.equals("ABORTED") && !result.equals("NOT_BUILT"));
        } catch (InputException e) {
            warnings.accept(e.toWarning("the build counts as incomplete"));
            return new JenkinsBuildXml(Optional.empty(), "", "", false, false);
        }
    }

    private static boolean isNeeded(int depth, String element) {
        return switch (depth) {
            case 1 -> FIELDS.contains(element);
            case 2 -> element.equals(GIT_DATA) || element.equals(SCM_REVISION) || element.equals(CAUSES);
            default -> !element.equals("upstreamCauses");
        };
    }

    private static JenkinsBuildXml of(XStreamNode build, boolean ranToEnd) {
        Optional<Instant> time =
                Timestamps.parse(build.text("timestamp")).or(() -> Timestamps.parse(build.text("startTime")));
        // A multibranch job names its own revision. Otherwise the last checkout is taken, as libraries come first.
        String commit = build.text("actions/" + SCM_REVISION + "/revision/hash");
        String branch = build.text("actions/" + SCM_REVISION + "/revision/head/name");
        Optional<XStreamNode> checkout = build.last("actions/" + GIT_DATA)
                .flatMap(data -> data.last("lastBuild")
                        .or(() -> data.last("buildsByBranchName/entry/hudson.plugins.git.util.Build")))
                .flatMap(last -> last.last("revision").or(() -> last.last("marked")));
        if (commit.isEmpty() && checkout.isPresent()) {
            commit = checkout.get().text("sha1");
        }
        if (branch.isEmpty() && checkout.isPresent()) {
            branch = REF_PREFIX
                    .matcher(checkout.get().text("branches/hudson.plugins.git.Branch/name"))
                    .replaceFirst("");
        }
        boolean restarted = build.all("actions/" + CAUSES + "/causeBag", "entry").stream()
                .anyMatch(cause -> cause.last(RESTART).isPresent());
        return new JenkinsBuildXml(time, commit, branch, ranToEnd, restarted);
    }
}
