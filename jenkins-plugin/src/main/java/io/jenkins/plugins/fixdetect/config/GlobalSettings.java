package io.jenkins.plugins.fixdetect.config;

import hudson.BulkChange;
import hudson.Extension;
import hudson.ExtensionList;
import hudson.Util;
import hudson.model.Job;
import hudson.util.FormValidation;
import hudson.util.ListBoxModel;
import io.fixdetect.causal.Measure;
import io.fixdetect.model.Settings;
import io.jenkins.plugins.fixdetect.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jenkins.model.GlobalConfiguration;
import jenkins.model.Jenkins;
import net.sf.json.JSONArray;
import net.sf.json.JSONObject;
import org.jenkinsci.Symbol;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundSetter;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.StaplerRequest2;
import org.kohsuke.stapler.verb.POST;

/** The settings of all jobs. */
@Extension
@Symbol("fixDetect")
public final class GlobalSettings extends GlobalConfiguration {
    private static final Logger LOGGER = Logger.getLogger(GlobalSettings.class.getName());
    private static final int USUAL_IMPORT_DEPTH = 500;
    private static final int USUAL_KEEP_BUILDS = 2000;

    private boolean enabled = true;
    private String excludedJobs = "";
    private int importDepth = USUAL_IMPORT_DEPTH;
    private int keepBuilds = USUAL_KEEP_BUILDS;
    private double confidence = Settings.DEFAULT.confidence();
    private String measure = Settings.DEFAULT.measure();

    /** Text, since a form cannot bind a blank number to an object that exists already. */
    private String bound = "";

    private String store = "";
    private String storeCredentialsId = "";
    private List<NotificationRule> notifications = new ArrayList<>();

    public GlobalSettings() {
        load();
    }

    /** The file passes through no setter, and one that was edited by hand must not stop the recording of every job. */
    @SuppressWarnings("UnusedMethod") // XStream calls it.
    private Object readResolve() {
        excludedJobs = usableLines(excludedJobs);
        importDepth = usable(importDepth, FieldChecks::notNegative, USUAL_IMPORT_DEPTH);
        keepBuilds = usable(keepBuilds, FieldChecks::notNegative, USUAL_KEEP_BUILDS);
        confidence = usable(confidence, Settings.DEFAULT::withConfidence, Settings.DEFAULT.confidence());
        measure = usable(measure, Measure::named, Settings.DEFAULT.measure());
        bound = usable(bound, text -> withBound(Settings.DEFAULT, text), "");
        return this;
    }

    /** Without the lines that are no regular expression. */
    static String usableLines(String jobs) {
        return Stream.of(jobs.split("\n", -1))
                .map(line -> usable(line, JobNames::parse, ""))
                .collect(Collectors.joining("\n"));
    }

    private static <T> T usable(T saved, Function<T, ?> check, T usual) {
        if (FieldChecks.passes(() -> check.apply(saved)).kind == FormValidation.Kind.OK) {
            return saved;
        }
        LOGGER.warning(() -> "The saved settings of Fix Detection have the value '" + saved
                + "', which cannot be used and is ignored");
        return usual;
    }

    public static GlobalSettings get() {
        return ExtensionList.lookupSingleton(GlobalSettings.class);
    }

    @Override
    public String getDisplayName() {
        return Messages.name();
    }

    @Override
    public boolean configure(StaplerRequest2 request, JSONObject form) throws FormException {
        if (form.has("notifications")) {
            // One rule comes by itself, and several as an array.
            JSONArray rules = JSONArray.fromObject(form.get("notifications"));
            rules.forEach(rule -> NotificationRule.dropUnticked((JSONObject) rule));
            form.put("notifications", rules);
        }
        GlobalSettings trial = new GlobalSettings();
        try (BulkChange neverSaved = new BulkChange(trial);
                BulkChange change = new BulkChange(this)) {
            // A form that is refused half-way must not leave its first fields in force.
            request.bindJSON(trial, form);
            request.bindJSON(this, form);
            // A form with no rule left has no such entry.
            if (!form.has("notifications")) {
                setNotifications(List.of());
            }
            change.commit();
            return true;
        } catch (IOException | IllegalArgumentException e) {
            throw new FormException(Messages.name() + ": " + rootCause(e).getMessage(), e, "");
        }
    }

    private static Throwable rootCause(Throwable problem) {
        return problem.getCause() == null ? problem : rootCause(problem.getCause());
    }

    /** Whether a job is neither excluded, by its own name or that of a folder above it, nor all are switched off. */
    public boolean covers(Job<?, ?> job) {
        return enabled && !JobNames.parse(excludedJobs).contains(job);
    }

    Settings asSettings() {
        Settings settings = Settings.DEFAULT.withConfidence(confidence).withMeasure(measure);
        return withBound(settings, bound);
    }

    private static Settings withBound(Settings settings, String text) {
        return text.isBlank() ? settings : settings.withBound(Double.parseDouble(text));
    }

    public boolean isEnabled() {
        return enabled;
    }

    @DataBoundSetter
    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
        save();
    }

    public String getExcludedJobs() {
        return excludedJobs;
    }

    @DataBoundSetter
    public void setExcludedJobs(@Nullable String excludedJobs) {
        JobNames.parse(Util.fixNull(excludedJobs));
        this.excludedJobs = Util.fixNull(excludedJobs);
        save();
    }

    public int getImportDepth() {
        return importDepth;
    }

    @DataBoundSetter
    public void setImportDepth(int importDepth) {
        this.importDepth = FieldChecks.notNegative(importDepth);
        save();
    }

    public int getKeepBuilds() {
        return keepBuilds;
    }

    @DataBoundSetter
    public void setKeepBuilds(int keepBuilds) {
        this.keepBuilds = FieldChecks.notNegative(keepBuilds);
        save();
    }

    public double getConfidence() {
        return confidence;
    }

    @DataBoundSetter
    public void setConfidence(double confidence) {
        this.confidence = Settings.DEFAULT.withConfidence(confidence).confidence();
        save();
    }

    public String getMeasure() {
        return measure;
    }

    @DataBoundSetter
    public void setMeasure(String measure) {
        this.measure = Measure.named(measure).id();
        save();
    }

    public String getBound() {
        return bound;
    }

    @DataBoundSetter
    public void setBound(@Nullable String bound) {
        withBound(Settings.DEFAULT, Util.fixNull(bound));
        this.bound = Util.fixNull(bound).strip();
        save();
    }

    /** The address of the server that keeps all histories, or the empty string for a file in each job's folder. */
    public String getStore() {
        return store;
    }

    @DataBoundSetter
    public void setStore(@Nullable String store) {
        this.store = StoreServer.checkedAddress(Util.fixNull(store));
        save();
    }

    public String getStoreCredentialsId() {
        return storeCredentialsId;
    }

    @DataBoundSetter
    public void setStoreCredentialsId(@Nullable String storeCredentialsId) {
        this.storeCredentialsId = Util.fixNull(storeCredentialsId).strip();
        save();
    }

    public List<NotificationRule> getNotifications() {
        return List.copyOf(notifications);
    }

    @DataBoundSetter
    public void setNotifications(List<NotificationRule> notifications) {
        notifications.forEach(NotificationRule::check);
        this.notifications = new ArrayList<>(notifications);
        save();
    }

    /** The first that names the job. */
    public Optional<NotificationRule> ruleFor(Job<?, ?> job) {
        return notifications.stream().filter(rule -> rule.covers(job)).findFirst();
    }

    @POST
    public FormValidation doCheckStore(@QueryParameter String value) {
        return check(() -> StoreServer.checkedAddress(value));
    }

    @POST
    public FormValidation doTestStore(
            @QueryParameter(required = true) String store, @QueryParameter(required = true) String storeCredentialsId) {
        return TestButton.run(() -> StoreServer.test(store, storeCredentialsId));
    }

    @POST
    public ListBoxModel doFillStoreCredentialsIdItems() {
        if (Jenkins.get().hasPermission(Jenkins.ADMINISTER)) {
            return StoreServer.logins(storeCredentialsId);
        }
        return SystemCredentials.choices(Jenkins.get().hasPermission(Jenkins.SYSTEM_READ) ? storeCredentialsId : "");
    }

    @POST
    public FormValidation doCheckExcludedJobs(@QueryParameter String value) {
        return check(() -> JobNames.parse(value));
    }

    @POST
    public FormValidation doCheckImportDepth(@QueryParameter String value) {
        return check(() -> FieldChecks.notNegative(Integer.parseInt(value)));
    }

    @POST
    public FormValidation doCheckKeepBuilds(@QueryParameter String value) {
        return doCheckImportDepth(value);
    }

    @POST
    public FormValidation doCheckConfidence(@QueryParameter String value) {
        return check(() -> Settings.DEFAULT.withConfidence(Double.parseDouble(value)));
    }

    @POST
    public FormValidation doCheckBound(@QueryParameter String value) {
        return check(() -> withBound(Settings.DEFAULT, value));
    }

    @POST
    public ListBoxModel doFillMeasureItems() {
        Jenkins.get().checkPermission(Jenkins.READ);
        ListBoxModel items = new ListBoxModel();
        for (Measure each : Measure.values()) {
            items.add(each.title(), each.id());
        }
        return items;
    }

    private static FormValidation check(Supplier<?> check) {
        return Jenkins.get().hasPermission(Jenkins.ADMINISTER) ? FieldChecks.passes(check) : FormValidation.ok();
    }
}
