/** Reads fields, thread-local values and mocks that the JDK keeps closed, without running any of the user's code. */
@NullMarked
package io.fixdetect.polluters.read;

import org.jspecify.annotations.NullMarked;
