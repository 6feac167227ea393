/** An issue's life: evidence, confidence and state. Internal: use {@link io.fixdetect.FixDetector}. */
@Internal
@NullMarked
package io.fixdetect.tracking;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
