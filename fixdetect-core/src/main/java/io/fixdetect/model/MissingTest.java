package io.fixdetect.model;

/** A test that the job always runs in some variant, and that a build did not. */
public record MissingTest(TestId test, String variant) {}
