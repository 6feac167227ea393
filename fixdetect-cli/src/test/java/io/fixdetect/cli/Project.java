package io.fixdetect.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real Git repository. */
record Project(Path root) {
    static Project create(Path folder) throws Exception {
        Project project = new Project(Files.createDirectory(folder.resolve("my repo")));
        project.git("init", "-q", "-b", "main");
        return project;
    }

    String git(String... arguments) throws Exception {
        Runners.requireGit();
        List<String> command = new ArrayList<>(List.of("git", "-C", root.toString()));
        command.addAll(List.of("-c", "user.name=Zoe", "-c", "user.email=z@example.com", "-c", "commit.gpgSign=false"));
        command.addAll(List.of(arguments));
        return Cli.finish(new ProcessBuilder(command)).done().out().strip();
    }

    Path write(String path, String text) throws Exception {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.writeString(root.resolve(path), text);
    }

    String commit(String subject, String path, String text) throws Exception {
        write(path, text);
        git("add", "-A");
        git("commit", "-q", "--allow-empty-message", "-m", subject);
        return git("rev-parse", "HEAD");
    }

    /** All that must be the same after a command that only borrows the repository. */
    List<String> state() throws Exception {
        return List.of(
                git("status", "--porcelain", "--ignored", "--branch"),
                git("diff", "HEAD"),
                git("worktree", "list", "--porcelain"),
                git("for-each-ref"),
                git("reflog"));
    }
}
