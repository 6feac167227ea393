/** Predictive test selection: {@link Trainer} makes a model, and {@link Selector} uses it. A selector takes one thread at a time; models and results are immutable. */
@NullMarked
package io.fixdetect.selection;

import org.jspecify.annotations.NullMarked;
