package io.fixdetect.ingest.historycsv;

import java.util.Arrays;
import java.util.List;

/** Something that an export carries and that no column has a place for, such as a commit or a decision. */
public record Detail(String kind, List<String> values) {
    public Detail {
        values = List.copyOf(values);
    }

    public static Detail of(String kind, Object... values) {
        return new Detail(kind, Arrays.stream(values).map(Object::toString).toList());
    }

    /** Throws an {@link IllegalArgumentException} if there is no such value. */
    public String value(int index) {
        if (index >= values.size()) {
            throw new IllegalArgumentException("an entry of the kind " + kind + " is cut off");
        }
        return values.get(index);
    }

    public List<String> valuesFrom(int index) {
        return values.subList(Math.min(index, values.size()), values.size());
    }
}
