/** The pages, badges and JSON. */
@NullMarked
package io.jenkins.plugins.fixdetect.pages;

import org.jspecify.annotations.NullMarked;
