package io.jenkins.plugins.fixdetect.experiment;

import hudson.EnvVars;
import hudson.FilePath;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.plugins.git.GitException;
import hudson.plugins.git.GitSCM;
import hudson.plugins.git.extensions.impl.SubmoduleOption;
import hudson.scm.SCM;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.util.List;
import jenkins.triggers.SCMTriggerItem;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.transport.RemoteConfig;
import org.jenkinsci.plugins.gitclient.GitClient;

/** Checks out a commit with the job's repositories and credentials. Only this class needs the Git plugin. */
final class GitCheckout {
    private GitCheckout() {}

    /** Returns its folder. A Pipeline has also checked out its libraries, so each of its repositories is asked for the commit. */
    static FilePath of(Job<?, ?> job, String commit, FilePath workspace, EnvVars variables, TaskListener listener)
            throws IOException, InterruptedException {
        Run<?, ?> latest = job.getLastCompletedBuild();
        SCMTriggerItem item = SCMTriggerItem.SCMTriggerItems.asSCMTriggerItem(job);
        String problem = "";
        for (SCM scm : item == null ? List.<SCM>of() : item.getSCMs()) {
            try {
                if (latest != null && scm instanceof GitSCM source) {
                    workspace.deleteRecursive();
                    GitClient git = source.createClient(listener, variables, latest, workspace);
                    fetch(source.getParamExpandedRepos(latest, listener), git);
                    if (git.isCommitInRepo(ObjectId.fromString(commit))) {
                        git.checkout().ref(commit).execute();
                        if (source.getExtensions().get(SubmoduleOption.class) != null) {
                            git.submoduleUpdate()
                                    .recursive(true)
                                    .parentCredentials(true)
                                    .execute();
                        }
                        return git.getWorkTree();
                    }
                }
            } catch (GitException e) {
                listener.getLogger().println(e.getMessage());
                problem = " that could be fetched";
            }
        }
        throw new IOException("no Git repository of the job" + problem + " has the commit " + Words.commit(commit));
    }

    private static void fetch(List<RemoteConfig> remotes, GitClient git) throws GitException, InterruptedException {
        git.init();
        for (RemoteConfig remote : remotes) {
            git.setRemoteUrl(remote.getName(), remote.getURIs().get(0).toPrivateString());
            git.fetch_()
                    .from(remote.getURIs().get(0), remote.getFetchRefSpecs())
                    .execute();
        }
    }
}
