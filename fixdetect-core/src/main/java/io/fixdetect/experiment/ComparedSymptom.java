package io.fixdetect.experiment;

import io.fixdetect.model.Rate;
import io.fixdetect.model.TestId;
import java.util.List;
import java.util.function.IntFunction;

/**
 * One symptom in a comparison.
 *
 * @param series for the index of a side, its rate in each build or period. Made on demand, since all issues times all
 *     builds need not fit in memory
 */
record ComparedSymptom(String key, String title, List<TestId> tests, IntFunction<List<Rate>> series) {}
