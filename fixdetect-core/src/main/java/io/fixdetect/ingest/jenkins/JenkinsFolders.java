package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.format.JenkinsResultXml;
import io.fixdetect.ingest.values.BuildNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Recognises the folders that Jenkins keeps. */
public final class JenkinsFolders {
    static final String BUILDS = "builds";

    private static final List<String> JOB_CONTAINERS = List.of("jobs", "branches");
    private static final int JOBS_LISTED = 20;

    private JenkinsFolders() {}

    /** By number. Permalinks such as {@code lastStableBuild} are not among them. */
    static Map<Long, InputFile> numberedBuilds(InputFile buildsFolder) throws InputException {
        Map<Long, InputFile> builds = new TreeMap<>();
        for (InputFile folder : buildsFolder.folders()) {
            BuildNames.number(folder.name()).ifPresent(number -> builds.put(number, folder));
        }
        return builds;
    }

    static boolean isBuildsFolder(InputFile folder) {
        try {
            return folder.isFolder()
                    && numberedBuilds(folder).values().stream()
                            .anyMatch(build -> JenkinsResultXml.in(build).isPresent() || JenkinsBuildXml.isIn(build));
        } catch (InputException reportedWhenRead) {
            return false;
        }
    }

    /** Each job has its own history, so a Jenkins home, folder or multibranch project cannot be read as one. */
    public static void refuseIfHoldingJobs(InputFile folder) throws InputException {
        List<InputFile> jobs = new ArrayList<>();
        addContainedJobs(folder, jobs);
        if (jobs.isEmpty()) {
            for (InputFile child : folder.folders()) {
                addJobs(child, jobs);
            }
            if (jobs.size() < 2) {
                // At most a wrapper around one job.
                return;
            }
        }
        String list = jobs.stream()
                .limit(JOBS_LISTED)
                .map(job -> "\n  " + job.source())
                .collect(Collectors.joining());
        String more = jobs.size() > JOBS_LISTED ? "\n  and " + (jobs.size() - JOBS_LISTED) + " more" : "";
        throw folder.error("holds Jenkins jobs; name one of these job folders:" + list + more);
    }

    private static void addJobs(InputFile folder, List<InputFile> jobs) throws InputException {
        if (folder.child(BUILDS).filter(JenkinsFolders::isBuildsFolder).isPresent()) {
            jobs.add(folder);
        } else {
            addContainedJobs(folder, jobs);
        }
    }

    private static void addContainedJobs(InputFile folder, List<InputFile> jobs) throws InputException {
        for (String name : JOB_CONTAINERS) {
            for (InputFile child : foldersIn(folder, name)) {
                addJobs(child, jobs);
            }
        }
    }

    /** The sub-folders of a sub-folder that need not exist. */
    static List<InputFile> foldersIn(InputFile parent, String name) throws InputException {
        Optional<InputFile> folder = parent.child(name).filter(InputFile::isFolder);
        return folder.isPresent() ? folder.get().folders() : List.of();
    }
}
