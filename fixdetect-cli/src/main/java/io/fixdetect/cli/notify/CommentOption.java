package io.fixdetect.cli.notify;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Network;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.fixdetect.model.JobName;
import java.net.ProxySelector;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The comment on the pull request that is being built. */
public final class CommentOption {
    private static final Pattern PULL_REQUEST = Pattern.compile("(?s)PR-(\\d{1,18})(?:/.*)?");

    @Option(
            names = "--comment",
            description =
                    "On a pull request of GitHub, also keeps the result in one comment there, with $GITHUB_TOKEN. A failure to do so is only a warning.")
    private boolean wanted;

    /** It comes after the build is recorded and its result is printed, and changes neither. */
    public void update(
            BuildReview review,
            Optional<Gate> gate,
            String part,
            StoreOption store,
            Map<String, String> variables,
            Console console) {
        Matcher request = PULL_REQUEST.matcher(review.branch().orElse(""));
        if (!wanted || !request.matches()) {
            return;
        }
        JobName job = store.named(
                new JobName(store.ciRun().repository(), store.ciRun().job()));
        String repository = store.ciRun().repository().isEmpty()
                ? job.repository()
                : store.ciRun().repository();
        try {
            TicketOptions.gitHub(repository, variables)
                    .commentOn(
                            Long.parseLong(request.group(1)),
                            Network.of(Network.USUAL_TIMEOUT, ProxySelector.getDefault()))
                    .update(job.name(), part, review, gate);
        } catch (DeliveryException | IllegalArgumentException failure) {
            console.warn("the comment on the pull request was not updated: " + failure.getMessage());
        }
    }
}
