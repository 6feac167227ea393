package io.fixdetect.selection;

import io.fixdetect.model.TestId;
import io.fixdetect.source.TestName;

/** What is selected or left out as a whole. */
public enum Unit {
    /** A top-level class with all its tests, as build tools take them. */
    CLASS,
    TEST;

    String nameOf(TestId test) {
        return this == CLASS ? TestName.topLevelClass(test.value()) : test.value();
    }
}
