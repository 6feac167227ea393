package io.fixdetect.model;

/**
 * Builds in a row in which nearly all tests of a variant or shard suddenly failed. Their results count neither for nor
 * against any issue.
 *
 * @param failedTests the most that failed in one of the builds
 * @param title of the commonest symptom in the first build
 * @param ongoing whether the latest build is still part of it
 */
public record Outage(String firstBuild, String lastBuild, int builds, int failedTests, String title, boolean ongoing) {}
