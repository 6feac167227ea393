package io.jenkins.plugins.fixdetect.config;

import hudson.AbortException;
import hudson.EnvVars;
import hudson.Extension;
import hudson.Util;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Label;
import hudson.model.Node;
import hudson.model.TaskListener;
import hudson.model.labels.LabelExpression;
import hudson.tools.ToolInstallation;
import hudson.util.FormValidation;
import io.jenkins.plugins.fixdetect.Messages;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jenkins.model.OptionalJobProperty;
import org.jenkinsci.Symbol;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.AncestorInPath;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/** How a job's tests are run again: by its gate, to verify a fix, and to find the commit that brought a failure. */
public final class RerunSettings extends OptionalJobProperty<Job<?, ?>> {
    private static final int USUAL_RUNS = 500;
    private static final int USUAL_MINUTES = 60;

    // A saved job may lack any of the elements, so each field's zero value stands for its default.
    private final @Nullable String command;
    private final @Nullable String reports;
    private @Nullable String label;
    private @Nullable String tools;
    private int maxRuns;
    private int maxMinutes;
    private boolean manual;

    @DataBoundConstructor
    public RerunSettings(@Nullable String command, @Nullable String reports) {
        this.command = required(command, "the command that runs the tests");
        this.reports = required(reports, "where the command writes its reports");
    }

    private static String required(@Nullable String text, String what) {
        if (text == null || text.isBlank()) {
            throw new IllegalArgumentException("Name " + what);
        }
        return text.strip();
    }

    /** Empty unless the job says both what to run and where its reports are. */
    public static Optional<RerunSettings> of(Job<?, ?> job) {
        return Optional.ofNullable(job.getProperty(RerunSettings.class))
                .filter(own -> !own.getCommand().isBlank() && !own.getReports().isBlank());
    }

    /** Takes a list as the JUnit plugin does, with commas between. */
    public static List<String> split(String list) {
        return Stream.of(list.split("[,\\n]", -1))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    public String getCommand() {
        return Util.fixNull(command);
    }

    public String getReports() {
        return Util.fixNull(reports);
    }

    public String getLabel() {
        return Util.fixNull(label);
    }

    @DataBoundSetter
    public void setLabel(@Nullable String label) {
        this.label = Util.fixEmptyAndTrim(label);
        if (this.label != null) {
            Label.parseExpression(this.label);
        }
    }

    public String getTools() {
        return Util.fixNull(tools);
    }

    @DataBoundSetter
    public void setTools(@Nullable String tools) {
        this.tools = Util.fixEmptyAndTrim(tools);
    }

    /** Installs the tools on an agent if need be, and adds what a build would get of them. */
    public void addTools(Node node, EnvVars variables, TaskListener listener) throws IOException, InterruptedException {
        for (String name : split(getTools())) {
            EnvVars own = new EnvVars();
            try {
                toolNamed(name).translate(node, variables, listener).buildEnvVars(own);
            } catch (IllegalArgumentException e) {
                throw new AbortException(e.getMessage());
            }
            variables.overrideAll(own);
        }
    }

    private static ToolInstallation toolNamed(String name) {
        return ToolInstallation.all().stream()
                .<ToolInstallation>flatMap(kind -> Stream.of(kind.getInstallations()))
                .filter(tool -> name.equals(tool.getName()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Jenkins has no tool named " + name));
    }

    public int getMaxRuns() {
        return maxRuns > 0 ? maxRuns : USUAL_RUNS;
    }

    @DataBoundSetter
    public void setMaxRuns(int maxRuns) {
        this.maxRuns = FieldChecks.budget(maxRuns);
    }

    public int getMaxMinutes() {
        return maxMinutes > 0 ? maxMinutes : USUAL_MINUTES;
    }

    @DataBoundSetter
    public void setMaxMinutes(int maxMinutes) {
        this.maxMinutes = FieldChecks.budget(maxMinutes);
    }

    /** Whether a claimed fix waits for someone to start its verification. */
    public boolean isManual() {
        return manual;
    }

    @DataBoundSetter
    public void setManual(boolean manual) {
        this.manual = manual;
    }

    @Extension
    @Symbol("fixDetectReruns")
    public static final class DescriptorImpl extends OptionalJobPropertyDescriptor {
        @Override
        public String getDisplayName() {
            return Messages.rerunSettings();
        }

        @POST
        public FormValidation doCheckLabel(@AncestorInPath @Nullable Item item, @QueryParameter String value) {
            return item != null && item.hasPermission(Item.CONFIGURE)
                    ? LabelExpression.validate(value, item)
                    : FormValidation.ok();
        }

        @POST
        public FormValidation doCheckTools(@AncestorInPath @Nullable Item item, @QueryParameter String value) {
            return item != null && item.hasPermission(Item.CONFIGURE)
                    ? FieldChecks.passes(() ->
                            split(value).stream().map(RerunSettings::toolNamed).toList())
                    : FormValidation.ok();
        }
    }
}
