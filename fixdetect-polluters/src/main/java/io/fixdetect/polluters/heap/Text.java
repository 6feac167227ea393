package io.fixdetect.polluters.heap;

import org.jspecify.annotations.Nullable;

/** What an object comes to, as a value that is compared and shown without quotes. */
final class Text {
    private final String text;

    Text(String text) {
        this.text = text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
