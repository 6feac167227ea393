/** Requests to a web service, within its limits and without giving its secrets away. */
@Internal
@NullMarked
package io.fixdetect.action.http;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
