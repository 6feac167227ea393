/** Finds the commits, files and methods that may have started or ended an issue. */
@Internal
@NullMarked
package io.fixdetect.blame;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
