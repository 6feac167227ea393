package io.fixdetect.causal;

import static io.fixdetect.causal.Contingency.share;
import static java.lang.Math.abs;
import static java.lang.Math.log;
import static java.lang.Math.max;
import static java.lang.Math.sqrt;
import static java.util.stream.Collectors.joining;

import io.fixdetect.model.Estimate;
import io.fixdetect.model.Settings;
import java.util.Arrays;
import java.util.Locale;

/**
 * How far a cause raises the probability of a failure: the higher, the more. Every measure is finite on every table.
 * A share of nothing counts as 0, and measures that could grow without limit are smoothed by one run.
 */
public enum Measure {
    DIFFERENCE("Pearl's difference", "Pearl 2009", 0),
    RATIO("Pearl's ratio", "Pearl 2009", 1),
    NECESSITY("Probability of necessity", "Pearl 1999", 0),
    SUFFICIENCY("Probability of sufficiency", "Pearl 1999", 0),
    NECESSITY_AND_SUFFICIENCY("Probability of necessity and sufficiency", "Pearl 1999", 0),
    SUPPES("Suppes", "Suppes 1970", 0),
    EELLS("Eells", "Eells 1991", 0),
    GALTON("Galton", "Fitelson and Hitchcock 2011", 0),
    CHENG("Cheng's causal power", "Cheng 1997", 0),
    GOOD("Good's causal tendency", "Good 1961", 0),
    FITELSON("Fitelson", "Kemeny and Oppenheim 1952; Fitelson 2001", 0),
    LOG_ODDS_RATIO("Log odds ratio", "Cornfield 1951", 0),
    YULE_Q("Yule's Q", "Yule 1900", 0),
    PHI("Phi", "Yule 1912", 0),
    KAPPA("Cohen's kappa", "Cohen 1960", 0),
    OCHIAI("Ochiai", "Ochiai 1957; Abreu et al. 2006", 0),
    OCHIAI2("Ochiai 2", "Naish et al. 2011", 0),
    TARANTULA("Tarantula", "Jones and Harrold 2005", 0.5),
    JACCARD("Jaccard", "Jaccard 1901; Chen et al. 2002", 0),
    DICE("Sørensen-Dice", "Dice 1945", 0),
    DSTAR("DStar", "Wong et al. 2014", 0),
    OP2("Op2", "Naish et al. 2011", 0),
    KULCZYNSKI1("Kulczynski 1", "Kulczynski 1927", 0),
    KULCZYNSKI2("Kulczynski 2", "Kulczynski 1927", 0.5),
    BARINEL("Barinel", "Abreu et al. 2009", 0),
    AMPLE("Ample", "Dallmeier et al. 2005", 0),
    ZOLTAR("Zoltar", "Gonzalez 2007", 0),
    RUSSELL_RAO("Russell-Rao", "Russell and Rao 1940", 0),
    SIMPLE_MATCHING("Simple matching", "Sokal and Michener 1958", 0),
    ROGERS_TANIMOTO("Rogers-Tanimoto", "Rogers and Tanimoto 1960", 0),
    WONG2("Wong 2", "Wong et al. 2007", 0);

    /** How many passes with the cause one failure without it outweighs, in Zoltar. */
    private static final double ZOLTAR_PENALTY = 10_000;

    private final String title;
    private final String source;
    private final double defaultBound;

    Measure(String title, String source, double defaultBound) {
        this.title = title;
        this.source = source;
        this.defaultBound = defaultBound;
    }

    /**
     * Finds a measure by its {@link #id()}, in any letter case.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Measure named(String id) {
        return Arrays.stream(values())
                .filter(measure -> measure.id().equalsIgnoreCase(id.strip().replace('_', '-')))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no measure '" + id + "'; there are "
                        + Arrays.stream(values()).map(Measure::id).collect(joining(", "))));
    }

    /** The bound that the settings give, or else that of their measure. */
    public static double boundOf(Settings settings) {
        return settings.bound().orElseGet(() -> named(settings.measure()).defaultBound);
    }

    /** Its name in settings, such as {@code log-odds-ratio}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return title;
    }

    /** Who proposed it and, after a semicolon, who brought it to this use. */
    public String source() {
        return source;
    }

    /** What a cause must exceed unless the user sets another bound: the value for no effect, where it has one. */
    public double defaultBound() {
        return defaultBound;
    }

    /** The value with its interval, which takes runs to be independent. */
    public Estimate estimate(Contingency table, double confidence) {
        return ScoreRegion.at(confidence).estimate(this, table);
    }

    public double of(Contingency table) {
        double ef = table.failedWith();
        double ep = table.passedWith();
        double nf = table.failedWithout();
        double np = table.passedWithout();
        double with = table.rateWith();
        double without = table.rateWithout();
        double rise = with - without;
        double ofFailed = share(ef, table.failed());
        double ofPassed = share(ep, table.passed());
        double margins = table.with() * table.without() * table.failed() * table.passed();
        return switch (this) {
            case DIFFERENCE, EELLS -> rise;
            case RATIO -> table.smoothed().rateWith() / table.smoothed().rateWithout();
            case NECESSITY -> max(0, share(rise, with));
            case SUFFICIENCY -> max(0, share(rise, 1 - without));
            case NECESSITY_AND_SUFFICIENCY -> max(0, rise);
            case SUPPES -> with - table.rate();
            case GALTON -> 4 * share(table.with() * table.without(), table.total() * table.total()) * rise;
            case CHENG -> share(rise, rise >= 0 ? 1 - without : without);
            case GOOD ->
                log((1 - table.smoothed().rateWithout()) / (1 - table.smoothed().rateWith()));
            case FITELSON -> share(rise, with + without);
            case LOG_ODDS_RATIO ->
                logit(table.smoothed().rateWith()) - logit(table.smoothed().rateWithout());
            case YULE_Q -> share(ef * np - ep * nf, ef * np + ep * nf);
            case PHI -> share(ef * np - ep * nf, sqrt(margins));
            case KAPPA ->
                share(2 * (ef * np - ep * nf), table.with() * table.passed() + table.without() * table.failed());
            case OCHIAI -> share(ef, sqrt(table.failed() * table.with()));
            case OCHIAI2 -> share(ef * np, sqrt(margins));
            case TARANTULA -> share(ofFailed, ofFailed + ofPassed);
            case JACCARD -> share(ef, ef + ep + nf);
            case DICE -> share(2 * ef, 2 * ef + ep + nf);
            case DSTAR -> ef * ef / max(0.5, ep + nf);
            case OP2 -> ef - ep / (table.passed() + 1);
            case KULCZYNSKI1 -> ef / max(0.5, ep + nf);
            case KULCZYNSKI2 -> (ofFailed + share(ef, table.with())) / 2;
            case BARINEL -> share(ef, table.with());
            case AMPLE -> abs(ofFailed - ofPassed);
            case ZOLTAR -> share(ef, ef + nf + ep + share(ZOLTAR_PENALTY * nf * ep, ef));
            case RUSSELL_RAO -> share(ef, table.total());
            case SIMPLE_MATCHING -> share(ef + np, table.total());
            case ROGERS_TANIMOTO -> share(ef + np, ef + np + 2 * (ep + nf));
            case WONG2 -> ef - ep;
        };
    }

    private static double logit(double rate) {
        return log(rate / (1 - rate));
    }
}
