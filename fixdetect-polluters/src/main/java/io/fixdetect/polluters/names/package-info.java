/** How tests are named, for the agent, the runner and the ranking alike. */
@NullMarked
package io.fixdetect.polluters.names;

import org.jspecify.annotations.NullMarked;
