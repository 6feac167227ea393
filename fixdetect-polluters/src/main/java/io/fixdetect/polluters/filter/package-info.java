/** What the agent is told not to look at, and what it could not look at. */
@NullMarked
package io.fixdetect.polluters.filter;

import org.jspecify.annotations.NullMarked;
