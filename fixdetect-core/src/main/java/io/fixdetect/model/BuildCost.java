package io.fixdetect.model;

/**
 * What one build of any branch has lost to failures, as that is known now.
 *
 * @param cost it is a red build only if all that failed in it were flakes. Its retries are those of any failure
 * @param blocked whether it is such a build, and the gate could not yet excuse one of those failures
 * @param redAnyway whether it failed for another reason, so that no flake could turn it red
 */
public record BuildCost(BuildTime at, Cost cost, boolean blocked, boolean redAnyway) {}
