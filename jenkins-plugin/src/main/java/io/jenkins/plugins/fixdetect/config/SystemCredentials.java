package io.jenkins.plugins.fixdetect.config;

import com.cloudbees.plugins.credentials.CredentialsMatchers;
import com.cloudbees.plugins.credentials.CredentialsProvider;
import com.cloudbees.plugins.credentials.common.StandardCredentials;
import com.cloudbees.plugins.credentials.common.StandardListBoxModel;
import com.cloudbees.plugins.credentials.common.StandardUsernamePasswordCredentials;
import hudson.Util;
import hudson.security.ACL;
import hudson.util.ListBoxModel;
import java.io.IOException;
import java.util.List;
import jenkins.model.Jenkins;
import org.jenkinsci.plugins.plaincredentials.StringCredentials;
import org.jspecify.annotations.Nullable;

/** The secrets of notifications and of the server. Only Jenkins' own credentials are looked at, so those of system scope serve, which no job can read. */
final class SystemCredentials {
    private SystemCredentials() {}

    /** A secret text, or the password of a login, which is also how a GitHub App gives its token. */
    static String secret(String id) throws IOException {
        StandardCredentials found = find(id);
        if (found instanceof StringCredentials text) {
            return text.getSecret().getPlainText();
        }
        if (found instanceof StandardUsernamePasswordCredentials login) {
            return login.getPassword().getPlainText();
        }
        throw new IOException("the credentials " + id + " are neither a secret text nor a user name with a password");
    }

    /** Empty for a secret text. */
    static String user(String id) throws IOException {
        return find(id) instanceof StandardUsernamePasswordCredentials login ? login.getUsername() : "";
    }

    static StandardCredentials find(String id) throws IOException {
        if (id.isEmpty()) {
            throw new IOException("no credentials are chosen");
        }
        return CredentialsProvider.lookupCredentialsInItemGroup(
                        StandardCredentials.class, Jenkins.get(), ACL.SYSTEM2, List.of())
                .stream()
                .filter(credentials -> credentials.getId().equals(id))
                .findFirst()
                .orElseThrow(() -> new IOException("Jenkins has no credentials with the id '" + id + "'"));
    }

    /** Others than administrators see only the present choice. */
    static ListBoxModel choices(@Nullable String current) {
        StandardListBoxModel choices = new StandardListBoxModel();
        if (Jenkins.get().hasPermission(Jenkins.ADMINISTER)) {
            choices.includeEmptyValue()
                    .includeMatchingAs(
                            ACL.SYSTEM2,
                            Jenkins.get(),
                            StandardCredentials.class,
                            List.of(),
                            CredentialsMatchers.anyOf(
                                    CredentialsMatchers.instanceOf(StringCredentials.class),
                                    CredentialsMatchers.instanceOf(StandardUsernamePasswordCredentials.class)));
        }
        return choices.includeCurrentValue(Util.fixNull(current));
    }
}
