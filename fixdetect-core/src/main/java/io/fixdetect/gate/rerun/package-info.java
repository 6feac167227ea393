/** Runs failed and changed tests again until the gate has its answer. */
@Internal
@NullMarked
package io.fixdetect.gate.rerun;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
