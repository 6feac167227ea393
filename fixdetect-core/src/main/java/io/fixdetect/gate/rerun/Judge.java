package io.fixdetect.gate.rerun;

import io.fixdetect.gate.Preview;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;

/**
 * What the gate's reruns ask of a history, which stores nothing for that.
 */
public interface Judge {
    Preview preview(Build build);

    /** The report with the names that findings give its tests. Its runs stay in their places. */
    Report named(Report report);
}
