/** The agent, after Gyori et al., "Reliable Testing" (2015). No class of this module is an API. What runs for every test avoids lambdas, streams and regular expressions, whose start-up would weigh on a short run. */
@NullMarked
package io.fixdetect.polluters;

import org.jspecify.annotations.NullMarked;
