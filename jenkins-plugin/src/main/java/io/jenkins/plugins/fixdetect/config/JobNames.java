package io.jenkins.plugins.fixdetect.config;

import hudson.model.Job;
import java.util.List;
import java.util.regex.Pattern;

/** Regular expressions for the full names of jobs, or of folders above them. */
record JobNames(List<Pattern> patterns) {
    /** Reads one a line. */
    static JobNames parse(String lines) {
        return new JobNames(lines.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(line -> Pattern.compile("(?:" + FieldChecks.pattern(line) + ")(?:/.*)?"))
                .toList());
    }

    boolean contains(Job<?, ?> job) {
        return patterns.stream()
                .anyMatch(pattern -> pattern.matcher(job.getFullName()).matches());
    }
}
