/** Tests that have become slower. */
@NullMarked
package io.fixdetect.timing;

import org.jspecify.annotations.NullMarked;
