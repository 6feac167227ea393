package io.fixdetect.polluters.read;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One field, ready to be read. */
public final class FieldReader {
    private static final Map<Class<?>, Object> BLANKS = Map.of(
            boolean.class,
            false,
            byte.class,
            (byte) 0,
            char.class,
            '\0',
            short.class,
            (short) 0,
            int.class,
            0,
            long.class,
            0L,
            float.class,
            0f,
            double.class,
            0d);

    private final RawAccess raw;
    private final Field field;
    private final char kind;
    private final long offset;

    public FieldReader(Field field, RawAccess raw) {
        this.raw = raw;
        this.field = field;
        this.kind = field.getType().isPrimitive()
                ? field.getType().descriptorString().charAt(0)
                : 'L';
        this.offset =
                Modifier.isStatic(field.getModifiers()) ? raw.staticFieldOffset(field) : raw.objectFieldOffset(field);
    }

    /** A field of the JDK's own, of a class or any above it; null if this JDK has none of that name. */
    public static @Nullable FieldReader find(Class<?> type, String name, RawAccess raw) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    return new FieldReader(field, raw);
                }
            }
        }
        return null;
    }

    /** Not every final field, since tests put mocks into those by reflection. */
    public boolean isConstant() {
        Class<?> owner = field.getDeclaringClass();
        Class<?> type = field.getType();
        boolean plain = type.isPrimitive() || type == String.class || type.isEnum();
        return Modifier.isFinal(field.getModifiers())
                && (field.isEnumConstant() || (owner.isEnum() && plain) || owner.isRecord() || owner.isHidden());
    }

    public Field field() {
        return field;
    }

    /** What it holds before anything is stored in it. */
    @Nullable
    public Object blank() {
        return BLANKS.get(field.getType());
    }

    @Nullable
    public Object readStatic() {
        return read(raw.staticFieldBase(field));
    }

    /** The object must be of the field's class: nothing checks that. */
    @Nullable
    public Object read(Object object) {
        // Kept this short so that it is inlined.
        return kind == 'L' ? raw.getReference(object, offset) : readPrimitive(object);
    }

    private Object readPrimitive(Object object) {
        return switch (kind) {
            case 'Z' -> raw.getBoolean(object, offset);
            case 'B' -> raw.getByte(object, offset);
            case 'C' -> raw.getChar(object, offset);
            case 'S' -> raw.getShort(object, offset);
            case 'I' -> raw.getInt(object, offset);
            case 'J' -> raw.getLong(object, offset);
            case 'F' -> raw.getFloat(object, offset);
            default -> raw.getDouble(object, offset);
        };
    }
}
