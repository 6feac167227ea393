/** Learns from class files whose a class is, and what it does with a field. */
@NullMarked
package io.fixdetect.polluters.code;

import org.jspecify.annotations.NullMarked;
