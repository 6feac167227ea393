/** Who owns an issue, by a CODEOWNERS file and the files of the tests. The rules are in {@code docs/reference/owners.md}. */
@NullMarked
package io.fixdetect.owners;

import org.jspecify.annotations.NullMarked;
