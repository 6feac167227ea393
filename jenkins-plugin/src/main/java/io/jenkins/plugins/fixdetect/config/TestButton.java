package io.jenkins.plugins.fixdetect.config;

import hudson.util.FormValidation;
import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.model.StoreException;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import jenkins.model.Jenkins;

/** What a form's Test button does. Only an administrator may have a credential sent to an address. */
final class TestButton {
    /** Returns a sentence on what works. The message of its fault holds no secret. */
    interface Attempt {
        String run() throws IOException;
    }

    private TestButton() {}

    static FormValidation run(Attempt attempt) {
        Jenkins.get().checkPermission(Jenkins.ADMINISTER);
        try {
            return FormValidation.ok(attempt.run());
        } catch (StoreException problem) {
            return FormValidation.error(problem.getMessage());
        } catch (IOException | IllegalArgumentException | DeliveryException problem) {
            String message = String.valueOf(problem.getMessage());
            return FormValidation.error(message.endsWith(".") ? message : Words.sentence(message));
        }
    }
}
