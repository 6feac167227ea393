/** An issue's life: evidence, confidence and state. Internal: use {@link io.fixdetect.FixDetector}. */
@NullMarked
package io.fixdetect.tracking;

import org.jspecify.annotations.NullMarked;
