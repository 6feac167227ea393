/** What a store keeps of a job, as interfaces. Builds and decisions are the truth, and the state is derived from them. */
@Internal
@NullMarked
package io.fixdetect.store;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
