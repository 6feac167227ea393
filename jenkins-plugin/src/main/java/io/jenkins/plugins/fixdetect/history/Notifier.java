package io.jenkins.plugins.fixdetect.history;

import hudson.Extension;
import hudson.ExtensionList;
import hudson.ProxyConfiguration;
import hudson.init.Terminator;
import hudson.model.Job;
import hudson.security.ACL;
import hudson.security.ACLContext;
import hudson.util.DaemonThreadFactory;
import hudson.util.NamingThreadFactory;
import io.fixdetect.action.Actions;
import io.fixdetect.action.Delivery;
import io.fixdetect.action.http.Network;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.NotificationRule;
import java.io.IOException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import jenkins.model.Jenkins;
import jenkins.scm.api.SCMHead;
import jenkins.scm.api.mixin.ChangeRequestSCMHead;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Carries out the {@link NotificationRule}s on threads of its own, so that no service can hold up or fail a build. */
@Extension
@Restricted(NoExternalUse.class)
public final class Notifier {
    private static final Logger LOGGER = Logger.getLogger(Notifier.class.getName());

    /** Asks Jenkins each time, since its proxy can be changed while it runs. */
    private static final class JenkinsProxy extends ProxySelector {
        @Override
        public List<Proxy> select(URI uri) {
            ProxyConfiguration proxy = Jenkins.get().getProxy();
            return proxy == null ? ProxySelector.getDefault().select(uri) : List.of(proxy.createProxy(uri.getHost()));
        }

        @Override
        public void connectFailed(URI uri, SocketAddress proxy, IOException failure) {
            LOGGER.log(Level.FINE, "The proxy {0} could not be reached", proxy);
        }
    }

    /** Sends something, and returns the lines that report it. */
    private interface Task {
        List<String> run() throws IOException;
    }

    private final ExecutorService threads = Executors.newFixedThreadPool(
            4, new NamingThreadFactory(new DaemonThreadFactory(), "Fix detection notifications"));
    private final Set<Job<?, ?>> waiting = ConcurrentHashMap.newKeySet();
    private final Network network = Network.of(Network.USUAL_TIMEOUT, new JenkinsProxy());

    public static Notifier get() {
        return ExtensionList.lookupSingleton(Notifier.class);
    }

    /** Through Jenkins' proxy. */
    public Network network() {
        return network;
    }

    /** One call delivers all that has gathered, so a job waits in line only once. */
    void schedule(Job<?, ?> job) {
        GlobalSettings.get()
                .ruleFor(job)
                .filter(rule -> waiting.add(job))
                .ifPresent(rule -> start(job, rule, () -> {
                    waiting.remove(job);
                    Actions actions = rule.actions(job, network);
                    if (actions.destinations().isEmpty()) {
                        return List.of();
                    }
                    Delivery delivery = new JobHistory(job).deliver(actions);
                    delivery.problems()
                            .forEach(problem -> LOGGER.warning(() -> job.getFullName() + ": " + problem.text()));
                    return Stream.concat(delivery.problems().stream(), delivery.done().stream())
                            .map(Delivery.Entry::text)
                            .toList();
                }));
    }

    /** The pull request is the one that the job was made for, so no Pipeline can aim the token at another. */
    public void comment(Job<?, ?> job, String part, BuildReview review, Optional<Gate> gate) {
        if (SCMHead.HeadByItem.findHead(job) instanceof ChangeRequestSCMHead request
                && request.getId().matches("\\d{1,18}")) {
            GlobalSettings.get()
                    .ruleFor(job)
                    .filter(NotificationRule::isGitHubComments)
                    .ifPresent(rule -> start(job, rule, () -> {
                        if (rule.isDryRun()) {
                            return List.of("Would update the comment on pull request " + request.getId() + ".");
                        }
                        rule.gitHub()
                                .commentOn(Long.parseLong(request.getId()), network)
                                .update(job.getFullName(), part, review, gate);
                        return List.of();
                    }));
        }
    }

    private void start(Job<?, ?> job, NotificationRule rule, Task task) {
        try {
            threads.execute(() -> {
                try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
                    rule.report(job, task.run());
                } catch (IOException | RuntimeException e) {
                    LOGGER.log(Level.WARNING, e, () -> job.getFullName() + ": not all notifications were sent");
                    rule.report(job, List.of("Not all was sent: " + e.getMessage()));
                }
            });
        } catch (RejectedExecutionException stopping) {
            LOGGER.fine(() -> job.getFullName() + ": its notifications wait for the next build");
        }
    }

    /** Whatever is cut off is completed after the next build. */
    @Terminator
    public static void stop() throws InterruptedException {
        get().threads.shutdown();
        if (!get().threads.awaitTermination(10, TimeUnit.SECONDS)) {
            get().threads.shutdownNow();
        }
    }
}
