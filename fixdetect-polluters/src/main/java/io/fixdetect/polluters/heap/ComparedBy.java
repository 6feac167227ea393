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
    /** By which object it is: enum constants, and streams, whose content is elsewhere. */
    IDENTITY,
    /** Only by their class. */
    OPAQUE,
    /** Not at all. */
    IGNORED
}
