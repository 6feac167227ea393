package io.fixdetect.model;

import java.util.Optional;

/**
 * What is known of why an issue fails.
 *
 * @param introduced what may be behind its latest rise; {@link Blame#step} tells whether it then began, came back or got worse
 * @param cameBack whether it has failed again after a confirmed fix
 * @param ended what may have fixed or improved it, if its rate has dropped
 */
public record Causes(Grouping grouping, Blame introduced, boolean cameBack, Optional<Blame> ended) {}
