package io.fixdetect.benchmarks.changepoint;

import io.fixdetect.changepoint.Cost;
import io.fixdetect.changepoint.EDivisive;
import io.fixdetect.changepoint.EDivisiveMedians;
import io.fixdetect.changepoint.Objective;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.changepoint.online.Family;
import io.fixdetect.changepoint.online.Monitor;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Every method at its defaults, by its name on the command line. */
public final class Methods {
    static final String DEFAULT = "auto";

    private Methods() {}

    static Map<String, Segmenter> forMeasurements() {
        Map<String, Segmenter> methods = new LinkedHashMap<>(Map.of(DEFAULT, Segmenter.automatic()));
        methods.put("pelt", Segmenter.exact(Objective.of(Cost.mean())));
        methods.put("pelt, ranks", Segmenter.exact(Objective.of(Cost.ranks())));
        methods.put("e-divisive", new EDivisive());
        methods.put("edm", new EDivisiveMedians());
        return methods;
    }

    public static Map<String, Function<Family, Monitor>> online() {
        Map<String, Function<Family, Monitor>> methods = new LinkedHashMap<>();
        methods.put("cusum", Monitor::cusum);
        methods.put("focus", Monitor::focus);
        methods.put("bayesian", Monitor::bayesian);
        return methods;
    }
}
