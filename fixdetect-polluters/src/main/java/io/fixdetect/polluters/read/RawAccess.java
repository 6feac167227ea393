package io.fixdetect.polluters.read;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** The few methods of the JDK's internal {@code Unsafe} that read any field, in any module, and initialise nothing. */
public interface RawAccess {
    boolean shouldBeInitialized(Class<?> type);

    long objectFieldOffset(Field field);

    long staticFieldOffset(Field field);

    Object staticFieldBase(Field field);

    @Nullable
    Object getReference(Object base, long offset);

    boolean getBoolean(Object base, long offset);

    byte getByte(Object base, long offset);

    char getChar(Object base, long offset);

    short getShort(Object base, long offset);

    int getInt(Object base, long offset);

    long getLong(Object base, long offset);

    float getFloat(Object base, long offset);

    double getDouble(Object base, long offset);
}
