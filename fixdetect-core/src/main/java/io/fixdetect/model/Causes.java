package io.fixdetect.model;

import java.util.Optional;

/**
 * What is known of why an issue fails.
 *
 * @param introduced what may have started it or, if it has come back or got worse since, done that
 * @param cameBack whether it has failed again after a confirmed fix
 * @param ended what may have fixed or improved it, if its rate has dropped
 */
public record Causes(Grouping grouping, Blame introduced, boolean cameBack, Optional<Blame> ended) {}
