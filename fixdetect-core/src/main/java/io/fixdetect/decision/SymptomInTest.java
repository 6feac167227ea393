package io.fixdetect.decision;

import io.fixdetect.model.TestId;

/**
 * What leads from a failure to its issue, however that has been regrouped since.
 *
 * @param group the key of its symptom, after users' merges and splits
 */
public record SymptomInTest(String group, TestId test) {}
