package io.jenkins.plugins.fixdetect.agent;

import static java.util.Objects.requireNonNull;

import hudson.FilePath;
import hudson.model.Node;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** The command line's jar, which each agent gets once, so that it has nothing to install and the version always fits. */
final class BundledJar {
    private static final String RESOURCE = "fixdetect-cli-all.jar";
    private static final String PREFIX = "command-line-";

    private static @Nullable String name;

    private BundledJar() {}

    static FilePath on(Node node) throws IOException, InterruptedException {
        FilePath root = node.getRootPath();
        if (root == null) {
            throw new IOException(node.getDisplayName() + " is offline");
        }
        FilePath folder = root.child("caches").child(JenkinsPluginFiles.FOLDER);
        FilePath jar = folder.child(name());
        if (!jar.exists()) {
            folder.mkdirs();
            // Another build may be using the jar as soon as it has its name.
            FilePath draft = folder.createTempFile(PREFIX, ".tmp");
            try (InputStream in = open()) {
                draft.copyFrom(in);
                draft.renameTo(jar);
            } finally {
                draft.delete();
            }
            for (FilePath other : folder.list(PREFIX + "*.jar", jar.getName())) {
                other.delete();
            }
        }
        return jar;
    }

    private static synchronized String name() throws IOException {
        if (name == null) {
            try (CheckedInputStream in = new CheckedInputStream(open(), new CRC32())) {
                name = PREFIX + in.transferTo(OutputStream.nullOutputStream()) + "-"
                        + in.getChecksum().getValue() + ".jar";
            }
        }
        return name;
    }

    private static InputStream open() {
        return requireNonNull(BundledJar.class.getResourceAsStream(RESOURCE), RESOURCE);
    }
}
