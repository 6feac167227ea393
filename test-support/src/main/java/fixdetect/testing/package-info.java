/** A real PostgreSQL server for tests. */
@NullMarked
package fixdetect.testing;

import org.jspecify.annotations.NullMarked;
