/** Tells whether a flaky failure is really fixed. Start at {@link io.fixdetect.FixDetector}. */
@NullMarked
package io.fixdetect;

import org.jspecify.annotations.NullMarked;
