package io.fixdetect.polluters.read;

import org.jspecify.annotations.Nullable;

/** What an object comes to, as a value that is compared and shown without quotes. */
public final class TextValue {
    private final String text;

    public TextValue(String text) {
        this.text = text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextValue that && text.equals(that.text);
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
