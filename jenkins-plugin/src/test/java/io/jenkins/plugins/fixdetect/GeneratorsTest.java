package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.JobProperty;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.sf.json.JSONObject;
import org.htmlunit.HttpMethod;
import org.htmlunit.WebRequest;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlSelect;
import org.htmlunit.util.NameValuePair;
import org.jenkinsci.plugins.pipeline.modeldefinition.generator.OptionsDirective;
import org.jenkinsci.plugins.structs.describable.DescribableModel;
import org.jenkinsci.plugins.structs.describable.DescribableParameter;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.multibranch.JobPropertyStep;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

/** Takes each step and job property from its form through the generators, and back into a Declarative Pipeline. */
@WithJenkins
class GeneratorsTest {
    private static final String SNIPPET = "pipeline-syntax/generateSnippet";
    private static final Map<String, Object> SAMPLES =
            Map.of("failOn", "reopened", "confidence", "0.9", "budget", "0.5", "referenceJob", "shop");

    private JenkinsRule.WebClient browser;

    /** What the Snippet Generator's form submits when a step has been chosen and nothing else touched. */
    private JSONObject formOf(String step, String field) throws Exception {
        HtmlPage page = browser.goTo("job/shop/pipeline-syntax");
        HtmlSelect steps = page.querySelector("form[name=config] select.dropdownList");
        steps.setSelectedAttribute(
                steps.getOptions().stream()
                        .filter(option -> option.getText().startsWith(step + ":"))
                        .findFirst()
                        .orElseThrow(),
                true);
        // The fields are fetched only now.
        for (int waits = 0; waits < 600; waits++) {
            page.executeJavaScript("buildFormTree(document.forms.config)");
            HtmlInput json = page.getFormByName("config").getInputByName("json");
            JSONObject form = JSONObject.fromObject(json.getValue()).getJSONObject("prototype");
            if (form.has(field)) {
                return form;
            }
            Thread.sleep(100);
        }
        throw new AssertionError("the form of " + step + " has no field " + field);
    }

    /** Gives every parameter a value that is not its default. */
    private static JSONObject filled(JSONObject form, DescribableModel<?> model) {
        JSONObject filled = JSONObject.fromObject(form);
        for (DescribableParameter parameter : model.getParameters()) {
            String name = parameter.getName();
            assertThat(form.has(name))
                    .as("%s has a field for %s", model.getType(), name)
                    .isTrue();
            filled.put(name, parameter.getErasedType() == boolean.class ? true : SAMPLES.getOrDefault(name, "7"));
        }
        return filled;
    }

    private String generate(String address, JSONObject form) throws IOException {
        WebRequest request =
                new WebRequest(URI.create(browser.getContextPath() + address).toURL(), HttpMethod.POST);
        request.setRequestParameters(List.of(new NameValuePair("json", form.toString())));
        return browser.getPage(browser.addCrumb(request)).getWebResponse().getContentAsString();
    }

    private static List<String> namesIn(DescribableModel<?> model, boolean required) {
        return model.getParameters().stream()
                .filter(parameter -> parameter.isRequired() == required)
                .map(parameter -> parameter.getName() + ":")
                .toList();
    }

    private static void assertPrintsAllButDefaults(DescribableModel<?> model, String untouched, String filled) {
        for (String name : namesIn(model, false)) {
            assertThat(untouched).doesNotContain(name);
            assertThat(filled).contains(name);
        }
    }

    @Test
    void everyParameterIsPrintedUnlessItHasItsDefault(JenkinsRule jenkins) throws Exception {
        WorkflowJob job = jenkins.createProject(WorkflowJob.class, "shop");
        browser = jenkins.createWebClient();

        List<String> steps = new ArrayList<>();
        List<String> options = new ArrayList<>();
        List<Object> properties = new ArrayList<>();

        for (Class<?> type : PluginClasses.bound()) {
            DescribableModel<?> model = new DescribableModel<>(type);
            if (Step.class.isAssignableFrom(type)) {
                JSONObject form = formOf(
                        ((StepDescriptor) jenkins.jenkins.getDescriptorOrDie(type.asSubclass(Step.class)))
                                .getFunctionName(),
                        model.getParameters().iterator().next().getName());
                String filled = generate(SNIPPET, filled(form, model));
                assertPrintsAllButDefaults(model, generate(SNIPPET, form), filled);
                steps.add(filled.replace("// some block", "echo 'again'"));
            } else if (JobProperty.class.isAssignableFrom(type)) {
                JSONObject form = formOf("properties", "propertiesMap")
                        .getJSONObject("propertiesMap")
                        .getJSONObject(type.getName().replace('.', '-'));
                form.put("specified", true);
                namesIn(model, true).forEach(name -> form.put(name.replace(":", ""), "x"));
                assertPrintsAllButDefaults(model, snippet(type, form), snippet(type, filled(form, model)));
                String option = directive(type, filled(form, model));
                assertPrintsAllButDefaults(model, directive(type, form), option);
                options.add(option.substring(option.indexOf('{') + 1, option.lastIndexOf('}')));
                properties.add(type);
            }
        }

        // Declarative checks the names and types of all arguments, also in a stage that it skips.
        assertThat(steps).hasSizeGreaterThanOrEqualTo(7);
        jenkins.assertBuildStatusSuccess(Jobs.run(
                job,
                "pipeline { agent none; options {" + String.join("", options)
                        + "}; stages { stage('All') { when { expression { false } }; steps {\n"
                        + String.join("\n", steps) + "\n} } } }"));
        assertThat(properties).contains(JobSettings.class, RerunSettings.class);
        assertThat(JobSettings.of(job).getConfidence()).isEqualTo(0.9);
        assertThat(RerunSettings.of(job).orElseThrow().getMaxRuns()).isEqualTo(7);
    }

    private static JSONObject of(String type, JSONObject form) {
        return JSONObject.fromObject(form).element("stapler-class", type).element("$class", type);
    }

    private String snippet(Class<?> property, JSONObject form) throws IOException {
        JSONObject all = new JSONObject()
                .element("stapler-class-bag", "true")
                .element(property.getName().replace('.', '-'), form);
        return generate(SNIPPET, of(JobPropertyStep.class.getName(), new JSONObject().element("propertiesMap", all)));
    }

    private String directive(Class<?> property, JSONObject form) throws IOException {
        return generate(
                "directive-generator/generateDirective",
                of(
                        OptionsDirective.class.getName(),
                        new JSONObject().element("options", of(property.getName(), form))));
    }
}
