/** Predictive test selection: {@link Trainer} makes a model, {@link Selector} uses it, and {@link Evaluator} scores it. A selector takes one thread at a time; models and results are immutable. */
@NullMarked
package io.fixdetect.selection;

import org.jspecify.annotations.NullMarked;
