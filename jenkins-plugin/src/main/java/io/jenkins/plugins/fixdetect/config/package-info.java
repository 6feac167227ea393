/** Global and per-job settings, and permissions. */
@NullMarked
package io.jenkins.plugins.fixdetect.config;

import org.jspecify.annotations.NullMarked;
