/** Predictive test selection: {@link Trainer} makes a model, {@link Selector} uses it, and {@link Evaluator} scores it. */
@NullMarked
package io.fixdetect.selection;

import org.jspecify.annotations.NullMarked;
