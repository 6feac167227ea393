/** Each use of a stored history, once for all front ends. Each runs within one transaction. */
@Internal
@NullMarked
package io.fixdetect.service;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
