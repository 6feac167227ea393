package shop;

import java.util.Set;

record Label(Set<String> notes) {
    /** The order of an immutable set changes from one start of the JVM to the next. */
    String print() {
        return String.join(", ", notes);
    }
}
