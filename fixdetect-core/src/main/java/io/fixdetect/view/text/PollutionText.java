package io.fixdetect.view.text;

import io.fixdetect.model.Pollution;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** An order dependence, in words. */
public record PollutionText(Pollution pollution) {
    /** "order-dependent: polluted by X through field Y". */
    public String cause() {
        String polluters = pollution.polluters().stream().map(TestId::value).collect(Collectors.joining(" and "));
        return "order-dependent: polluted by " + polluters
                + pollution.paths().stream()
                        .findFirst()
                        .map(path -> " through " + place(path))
                        .orElse("");
    }

    private static String place(String path) {
        return path.startsWith("file:") ? "file " + path.substring("file:".length()) : "field " + path;
    }

    /** Sentences. */
    public List<String> details() {
        List<String> details = new ArrayList<>(List.of(pollution.victim() + " passes alone, and fails after that."));
        if (pollution.paths().size() > 1) {
            details.add("Also changed, and perhaps to blame instead: "
                    + String.join(
                            ", ", pollution.paths().subList(1, pollution.paths().size())) + ".");
        }
        pollution.cleaner().ifPresent(cleaner -> details.add(cleaner + " undoes the harm when it runs in between."));
        return details;
    }

    public String command() {
        return pollution.command();
    }
}
