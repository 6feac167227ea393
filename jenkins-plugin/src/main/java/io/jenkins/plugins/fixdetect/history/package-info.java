/** Where a job's history is kept, and which job's history judges it. */
@NullMarked
package io.jenkins.plugins.fixdetect.history;

import org.jspecify.annotations.NullMarked;
