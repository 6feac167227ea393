package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** In which attempt of which {@code retry} blocks the steps of one build ran. */
public final class BlockAttempts {
    static final BlockAttempts NONE = new BlockAttempts(new Properties());

    private static final Pattern SAVED = Pattern.compile("(\\d{1,9}):(\\d{1,9})");

    /** Both are ids of the Pipeline's steps, which grow as it runs: that of the block, and that of one run of its body. */
    public record Place(int block, int body) {
        boolean isBefore(Place other) {
            return block == other.block && body < other.body;
        }
    }

    private final Map<String, List<Place>> bySteps = new HashMap<>();

    private BlockAttempts(Properties saved) {
        for (String step : saved.stringPropertyNames()) {
            bySteps.put(
                    step,
                    SAVED.matcher(saved.getProperty(step))
                            .results()
                            .map(ids -> new Place(Integer.parseInt(ids.group(1)), Integer.parseInt(ids.group(2))))
                            .toList());
        }
    }

    public static BlockAttempts in(Path buildFolder) throws InputException {
        return in(DiskFile.of(buildFolder));
    }

    static BlockAttempts in(InputFile buildFolder) throws InputException {
        return new BlockAttempts(JenkinsPluginFiles.claims(buildFolder, JenkinsPluginFiles.Claim.ATTEMPTS));
    }

    /** Takes the places outermost first. */
    public static void note(Path buildFolder, String step, List<Place> places) throws IOException {
        if (!places.isEmpty()) {
            String saved =
                    places.stream().map(place -> place.block + ":" + place.body).collect(Collectors.joining(" "));
            JenkinsPluginFiles.claim(buildFolder, JenkinsPluginFiles.Claim.ATTEMPTS, List.of(step), saved);
        }
    }

    /** Outermost first. */
    public List<Place> of(String step) {
        return bySteps.getOrDefault(step, List.of());
    }

    /** Whether a step is of an earlier attempt of a block that the other one is in. */
    public boolean isEarlier(String step, String other) {
        return of(step).stream().anyMatch(place -> of(other).stream().anyMatch(place::isBefore));
    }

    boolean wasRetried(String step) {
        return bySteps.containsKey(step) && bySteps.keySet().stream().anyMatch(other -> isEarlier(step, other));
    }
}
