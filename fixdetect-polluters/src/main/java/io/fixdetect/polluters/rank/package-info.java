/** Ranks changes by the evidence that they do harm. The command line runs this package too, on the reports of all JVMs. */
@NullMarked
package io.fixdetect.polluters.rank;

import org.jspecify.annotations.NullMarked;
