package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.read.FieldReader;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One place in both states, with the way there.
 *
 * @param slot the field that leads here from the parent, if one does
 * @param key otherwise the captured key or the index, if it has one
 */
record ObjectPath(
        @Nullable ObjectPath parent,
        HeapRoot root,
        @Nullable FieldReader slot,
        ObjectPath.KeyStyle keyed,
        @Nullable Object key,
        @Nullable Object before,
        @Nullable Object after) {
    private static final int MOST_PARTS = 24;
    private static final List<String> SECRETS = List.of(
            "password", "passwd", "secret", "token", "credential", "apikey", "api_key", "api.key", "privatekey");

    /** Whether a step is written with brackets. */
    enum KeyStyle {
        NONE,
        GIVEN
    }

    ObjectPath toField(FieldReader field, @Nullable Object old, @Nullable Object now) {
        return new ObjectPath(this, root, field, KeyStyle.NONE, null, old, now);
    }

    ObjectPath toElement(@Nullable Object at, @Nullable Object old, @Nullable Object now) {
        return new ObjectPath(this, root, null, KeyStyle.GIVEN, at, old, now);
    }

    ObjectPath inside(@Nullable Object old, @Nullable Object now) {
        return new ObjectPath(this, root, null, KeyStyle.NONE, null, old, now);
    }

    /** The last field on the way here. The root must be a field. */
    Field nearestField() {
        return slot != null ? slot.field() : requireNonNull(parent).nearestField();
    }

    /** A long one loses its middle. */
    String path() {
        List<String> parts = new ArrayList<>();
        for (ObjectPath step = this; step.parent != null; step = step.parent) {
            parts.add(
                    step.slot != null
                            ? "." + step.slot.field().getName()
                            : step.keyed == KeyStyle.GIVEN ? "[" + CapturedValues.key(step.key) + "]" : "");
        }
        Collections.reverse(parts);
        if (parts.size() > MOST_PARTS) {
            parts.subList(MOST_PARTS / 2, parts.size() - MOST_PARTS / 2).clear();
            parts.add(MOST_PARTS / 2, "..");
        }
        return root.name + String.join("", parts);
    }

    /** Hides what is kept under a name such as password. */
    String describe(@Nullable Object value, String path) {
        String name = path.substring(root.slot == null ? 0 : root.name.lastIndexOf('.'))
                .toLowerCase(Locale.ROOT);
        for (String secret : SECRETS) {
            if (value instanceof String && name.contains(secret)) {
                return "(hidden)";
            }
        }
        return CapturedValues.describe(value);
    }
}
