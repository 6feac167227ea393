/** The sentences and documents that every front end shows. Internal: it may change in any release. */
@NullMarked
package io.fixdetect.view;

import org.jspecify.annotations.NullMarked;
