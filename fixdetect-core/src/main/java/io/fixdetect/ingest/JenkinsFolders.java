package io.fixdetect.ingest;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Recognises the folders that Jenkins keeps. */
final class JenkinsFolders {
    static final String BUILDS = "builds";

    private static final List<String> JOB_CONTAINERS = List.of("jobs", "branches");
    private static final int JOBS_LISTED = 20;

    private JenkinsFolders() {}

    /** By number. Permalinks such as {@code lastStableBuild} are not among them. */
    static Map<Long, Entry> numberedBuilds(Entry buildsFolder) throws InputException {
        Map<Long, Entry> builds = new TreeMap<>();
        for (Entry folder : buildsFolder.folders()) {
            BuildNames.number(folder.name()).ifPresent(number -> builds.put(number, folder));
        }
        return builds;
    }

    static boolean isBuildsFolder(Entry folder) {
        try {
            return folder.isFolder()
                    && numberedBuilds(folder).values().stream()
                            .anyMatch(build -> JenkinsResultXml.in(build).isPresent() || JenkinsBuildXml.isIn(build));
        } catch (InputException reportedWhenRead) {
            return false;
        }
    }

    /** Each job has its own history, so a Jenkins home, folder or multibranch project cannot be read as one. */
    static void refuseIfHoldingJobs(Entry folder) throws InputException {
        List<Entry> jobs = new ArrayList<>();
        addContainedJobs(folder, jobs);
        if (jobs.isEmpty()) {
            for (Entry child : folder.folders()) {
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
        throw new InputException(folder.source(), "holds Jenkins jobs; name one of these job folders:" + list + more);
    }

    private static void addJobs(Entry folder, List<Entry> jobs) throws InputException {
        if (folder.child(BUILDS).filter(JenkinsFolders::isBuildsFolder).isPresent()) {
            jobs.add(folder);
        } else {
            addContainedJobs(folder, jobs);
        }
    }

    private static void addContainedJobs(Entry folder, List<Entry> jobs) throws InputException {
        for (String name : JOB_CONTAINERS) {
            for (Entry child : foldersIn(folder, name)) {
                addJobs(child, jobs);
            }
        }
    }

    /** The sub-folders of a sub-folder that need not exist. */
    static List<Entry> foldersIn(Entry parent, String name) throws InputException {
        Optional<Entry> folder = parent.child(name).filter(Entry::isFolder);
        return folder.isPresent() ? folder.get().folders() : List.of();
    }
}
