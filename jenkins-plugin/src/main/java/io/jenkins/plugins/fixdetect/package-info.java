/** What other plugins may use. The packages below are internal. */
@NullMarked
package io.jenkins.plugins.fixdetect;

import org.jspecify.annotations.NullMarked;
