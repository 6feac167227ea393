/** Tells other systems what a store has concluded: webhooks, Slack and tickets. */
@Internal
@NullMarked
package io.fixdetect.action;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
