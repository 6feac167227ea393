package io.fixdetect.ingest;

import io.fixdetect.model.Build;
import java.util.function.Consumer;

/** Hands over a history oldest build first, as {@link History#read} does. */
@FunctionalInterface
public interface BuildSource {
    void read(Consumer<Build> builds) throws InputException;
}
