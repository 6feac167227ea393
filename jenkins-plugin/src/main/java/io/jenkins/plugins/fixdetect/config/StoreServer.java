package io.jenkins.plugins.fixdetect.config;

import com.cloudbees.plugins.credentials.common.StandardListBoxModel;
import com.cloudbees.plugins.credentials.common.StandardUsernamePasswordCredentials;
import hudson.security.ACL;
import hudson.util.ListBoxModel;
import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.model.StoreException;
import io.fixdetect.store.postgres.PostgresStore;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import jenkins.model.Jenkins;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** The PostgreSQL server of the {@link GlobalSettings}, with its login from Jenkins' credentials. */
@Restricted(NoExternalUse.class)
public final class StoreServer {
    private StoreServer() {}

    public static boolean isSet() {
        return !GlobalSettings.get().getStore().isEmpty();
    }

    public static StoredDetector open() throws IOException {
        GlobalSettings settings = GlobalSettings.get();
        return FixDetector.stored(settings.getStore(), login(settings.getStoreCredentialsId()));
    }

    static String test(String address, String credentialsId) throws IOException {
        if (address.isBlank()) {
            return "No server is given, so each job keeps its history in its own folder.";
        }
        return new PostgresStore(checkedAddress(address), login(credentialsId)).test();
    }

    private static Map<String, String> login(String credentialsId) throws IOException {
        if (credentialsId.isEmpty()) {
            return FixDetector.loginIn(System.getenv());
        }
        if (SystemCredentials.find(credentialsId) instanceof StandardUsernamePasswordCredentials login) {
            return Map.of(
                    "user", login.getUsername(), "password", login.getPassword().getPlainText());
        }
        throw new IOException("the credentials " + credentialsId + " are no user name with a password");
    }

    /** The address is saved and shown as plain text. */
    static String checkedAddress(String address) {
        if (address.toLowerCase(Locale.ROOT).contains("password=")) {
            throw new IllegalArgumentException("Give the password as credentials, and not in the address");
        }
        try {
            if (!address.isBlank()) {
                FixDetector.stored(address, Map.of());
            }
        } catch (StoreException malformed) {
            throw new IllegalArgumentException(malformed.getMessage(), malformed);
        }
        return address.strip();
    }

    static ListBoxModel logins(String current) {
        return new StandardListBoxModel()
                .includeEmptyValue()
                .includeAs(ACL.SYSTEM2, Jenkins.get(), StandardUsernamePasswordCredentials.class)
                .includeCurrentValue(current);
    }
}
