package io.jenkins.plugins.fixdetect.config;

import hudson.Extension;
import hudson.Util;
import hudson.model.Item;
import hudson.model.Items;
import hudson.model.Job;
import hudson.model.listeners.ItemListener;
import hudson.security.ACL;
import hudson.security.ACLContext;
import hudson.util.FormValidation;
import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import io.jenkins.plugins.fixdetect.Messages;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import jenkins.model.Jenkins;
import jenkins.model.OptionalJobProperty;
import org.jenkinsci.Symbol;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.AncestorInPath;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/** Where one job differs from the {@link GlobalSettings}. */
public final class JobSettings extends OptionalJobProperty<Job<?, ?>> {
    private static final Logger LOGGER = Logger.getLogger(JobSettings.class.getName());

    // A saved job may lack any of the elements, and no constructor runs when it is read.
    private boolean disabled;
    private @Nullable String referenceJob;
    private @Nullable String allowedJobs;
    private @Nullable String mainBranch;
    private @Nullable String variantStages;
    private @Nullable Double confidence;
    private @Nullable Integer keepBuilds;

    @DataBoundConstructor
    public JobSettings() {}

    /** The defaults, if the job has none of its own. */
    public static JobSettings of(Job<?, ?> job) {
        JobSettings own = job.getProperty(JobSettings.class);
        return own == null ? new JobSettings() : own;
    }

    /** A config.xml can hold values that the setters refuse. */
    public static void check(Job<?, ?> job) throws IOException {
        JobSettings own = of(job);
        try {
            own.stagePattern();
            JobNames.parse(Util.fixNull(own.allowedJobs));
            new JobSettings().setConfidence(own.confidence);
            new JobSettings().setKeepBuilds(own.keepBuilds);
        } catch (IllegalArgumentException e) {
            throw new IOException("the options of " + job.getFullName() + " are not valid: " + e.getMessage(), e);
        }
    }

    public Settings settings() {
        Settings settings = GlobalSettings.get().asSettings().withMainBranch(getMainBranch());
        return confidence == null ? settings : settings.withConfidence(confidence);
    }

    public Retention retention() {
        int builds = keepBuilds == null ? GlobalSettings.get().getKeepBuilds() : keepBuilds;
        return new Retention(builds == 0 ? Retention.ALL : builds, Retention.DEFAULT.durations());
    }

    public Optional<Pattern> stagePattern() {
        return getVariantStages().isBlank() ? Optional.empty() : Optional.of(FieldChecks.pattern(getVariantStages()));
    }

    public boolean isDisabled() {
        return disabled;
    }

    @DataBoundSetter
    public void setDisabled(boolean disabled) {
        this.disabled = disabled;
    }

    public String getReferenceJob() {
        return Util.fixNull(referenceJob).strip();
    }

    @DataBoundSetter
    public void setReferenceJob(@Nullable String referenceJob) {
        this.referenceJob = Util.fixNull(referenceJob).strip();
    }

    /** Whether this job lets another one name it as its reference job. */
    public boolean allows(Job<?, ?> other) {
        try {
            return JobNames.parse(Util.fixNull(allowedJobs)).contains(other);
        } catch (IllegalArgumentException shownOnItsOwnPage) {
            return false;
        }
    }

    public @Nullable String getAllowedJobs() {
        return allowedJobs;
    }

    @DataBoundSetter
    public void setAllowedJobs(@Nullable String allowedJobs) {
        JobNames.parse(Util.fixNull(allowedJobs));
        this.allowedJobs = Util.fixEmptyAndTrim(allowedJobs);
    }

    public String getMainBranch() {
        return Util.fixNull(mainBranch).strip();
    }

    @DataBoundSetter
    public void setMainBranch(@Nullable String mainBranch) {
        this.mainBranch = Util.fixNull(mainBranch).strip();
    }

    public String getVariantStages() {
        return Util.fixNull(variantStages);
    }

    @DataBoundSetter
    public void setVariantStages(@Nullable String variantStages) {
        this.variantStages = FieldChecks.pattern(Util.fixNull(variantStages)).pattern();
    }

    public @Nullable Double getConfidence() {
        return confidence;
    }

    @DataBoundSetter
    public void setConfidence(@Nullable Double confidence) {
        this.confidence = confidence == null
                ? null
                : (Double) Settings.DEFAULT.withConfidence(confidence).confidence();
    }

    public @Nullable Integer getKeepBuilds() {
        return keepBuilds;
    }

    @DataBoundSetter
    public void setKeepBuilds(@Nullable Integer keepBuilds) {
        this.keepBuilds = keepBuilds == null ? null : (Integer) FieldChecks.notNegative(keepBuilds);
    }

    /** Finds a job by a name that is full, or relative to another job's folder. Needs the permission to read it. */
    public static Optional<Job<?, ?>> resolve(String name, Item from) {
        return Optional.ofNullable(Jenkins.get().getItem(name, from.getParent(), Job.class));
    }

    /** A name that still leads to a job has moved along with it, in one folder. */
    private boolean hasLost(String fullName, Job<?, ?> owner) {
        String name = getReferenceJob();
        try {
            return !name.isEmpty()
                    && (name.equals(fullName)
                            || Items.getCanonicalName(owner.getParent(), name).equals(fullName))
                    && resolve(name, owner).isEmpty();
        } catch (IllegalArgumentException aboveTheTop) {
            return false;
        }
    }

    /** Lets the jobs that name a reference job follow when that is renamed or moved. */
    @Extension
    public static final class OnMove extends ItemListener {
        @Override
        public void onLocationChanged(Item item, String oldFullName, String newFullName) {
            if (!(item instanceof Job)) {
                return;
            }
            try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
                for (Job<?, ?> job : Jenkins.get().allItems(Job.class)) {
                    if (of(job).hasLost(oldFullName, job)) {
                        of(job).setReferenceJob("/" + newFullName);
                        job.save();
                    }
                }
            } catch (IOException e) {
                LOGGER.log(Level.WARNING, e, () -> "Not all jobs that refer to " + oldFullName + " could follow it");
            }
        }
    }

    @Extension
    @Symbol("fixDetectOptions")
    public static final class DescriptorImpl extends OptionalJobPropertyDescriptor {
        @Override
        public String getDisplayName() {
            return Messages.jobSettings();
        }

        @POST
        public FormValidation doCheckReferenceJob(@AncestorInPath @Nullable Item item, @QueryParameter String value) {
            return item == null
                    ? FormValidation.ok()
                    : check(
                            item,
                            value,
                            () -> resolve(value.strip(), item)
                                    .orElseThrow(() -> new IllegalArgumentException("There is no such job")));
        }

        @POST
        public FormValidation doCheckAllowedJobs(@AncestorInPath @Nullable Item item, @QueryParameter String value) {
            return check(item, value, () -> JobNames.parse(value));
        }

        @POST
        public FormValidation doCheckVariantStages(@AncestorInPath @Nullable Item item, @QueryParameter String value) {
            return check(item, value, () -> FieldChecks.pattern(value));
        }

        @POST
        public FormValidation doCheckConfidence(@AncestorInPath @Nullable Item item, @QueryParameter String value) {
            return check(item, value, () -> Settings.DEFAULT.withConfidence(Double.parseDouble(value)));
        }

        @POST
        public FormValidation doCheckKeepBuilds(@AncestorInPath @Nullable Item item, @QueryParameter String value) {
            return check(item, value, () -> FieldChecks.notNegative(Integer.parseInt(value)));
        }

        private static FormValidation check(@Nullable Item item, String value, Supplier<?> check) {
            return item == null || value.isBlank() || !item.hasPermission(Item.CONFIGURE)
                    ? FormValidation.ok()
                    : FieldChecks.passes(check);
        }
    }
}
