/** Immutable values: what a build ran, and what fixdetect concludes from it. All of them are thread-safe. */
@NullMarked
package io.fixdetect.model;

import org.jspecify.annotations.NullMarked;
