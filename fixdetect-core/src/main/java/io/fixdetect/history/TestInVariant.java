package io.fixdetect.history;

import io.fixdetect.model.TestId;

/** One test in one configuration, which is what has a run in a build. */
public record TestInVariant(String variant, TestId test) {}
