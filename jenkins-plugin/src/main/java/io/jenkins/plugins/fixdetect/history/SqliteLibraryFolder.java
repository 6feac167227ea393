package io.jenkins.plugins.fixdetect.history;

import hudson.init.InitMilestone;
import hudson.init.Initializer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jenkins.model.Jenkins;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Has SQLite unpack its native library in Jenkins' home, since the temporary folder is often mounted noexec. */
@Restricted(NoExternalUse.class)
public final class SqliteLibraryFolder {
    private static final String PROPERTY = "org.sqlite.tmpdir";

    private SqliteLibraryFolder() {}

    @Initializer(after = InitMilestone.PLUGINS_STARTED, before = InitMilestone.JOB_LOADED, fatal = false)
    public static void chooseFolder() throws IOException {
        String chosen = System.getProperty(PROPERTY);
        if (chosen == null || !Files.isDirectory(Path.of(chosen))) {
            Path folder = Jenkins.get().getRootDir().toPath().resolve("caches/fixdetect");
            System.setProperty(PROPERTY, Files.createDirectories(folder).toString());
        }
    }
}
