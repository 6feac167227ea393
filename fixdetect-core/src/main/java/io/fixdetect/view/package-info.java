/** The sentences and documents that every front end shows. Internal: it may change in any release. */
@Internal
@NullMarked
package io.fixdetect.view;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
