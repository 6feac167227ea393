/** Captures and compares the heap, without running any of the user's code. */
@NullMarked
package io.fixdetect.polluters.heap;

import org.jspecify.annotations.NullMarked;
