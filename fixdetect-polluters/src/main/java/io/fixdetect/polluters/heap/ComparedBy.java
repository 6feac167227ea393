package io.fixdetect.polluters.heap;

/** How objects of a class are compared. */
enum ComparedBy {
    /** By their fields. */
    FIELDS,
    /** By their elements, in order. */
    SEQUENCE,
    /** By their elements, in any order. */
    SET,
    /** By their entries, in any order. */
    MAP,
    /** By the one thing that they hold, as an {@code AtomicReference}. */
    BOX,
    /** As the one thing that they stand for. Sharing one is no different from having two. */
    VIEW,
    /** By which object it is, and by the fields that are not the JDK's: enum constants, and streams. */
    IDENTITY,
    /** Only by their class. */
    OPAQUE,
    /** Not at all. */
    IGNORED
}
