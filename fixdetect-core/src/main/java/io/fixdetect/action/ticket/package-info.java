/** Keeps one ticket for each costly issue in step with its evidence. */
@Internal
@NullMarked
package io.fixdetect.action.ticket;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
