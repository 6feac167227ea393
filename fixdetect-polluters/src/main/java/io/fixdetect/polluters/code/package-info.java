/** Learns from class files whose a class is, and which changes a test asks for. */
@NullMarked
package io.fixdetect.polluters.code;

import org.jspecify.annotations.NullMarked;
